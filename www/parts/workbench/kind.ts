import { loadPart } from "../../wasm/engine.js";
import type { Translated } from "../language/language.js";
import { type Later, later } from "../scene/kind.js";
import type { Description } from "../storage/description.js";
import type { Played } from "./demonstration.js";
import type { ToolCode } from "./tool.js";

/** The questions that the lab's tools answer, in the order of its index. */
export type Question = "order" | "back" | "group" | "inside" | "score";

/** What a tool's index declares. The lab and the demonstration know a tool by this alone. */
export interface ToolKind<Attribute extends string = string> {
  rank: number;
  name: Translated;
  question?: Question;
  /** The tool that leads to it, and stands for it in the index. */
  partOf?: string;
  /** The attributes that go with it from board to board. */
  choices?: readonly Attribute[];
  /** Those that hold what was done by hand, which belongs to the board that it was done on. */
  work?: readonly Attribute[];
  /** What it opens on where no board is given, if the usual one would show nothing. */
  board?: Description;
  /** What the clicks after `from` are, unless `run` says otherwise. */
  demonstrates?: Played;
  /** What a demonstration of it takes for granted. */
  presented?: Description;
  /** What changes when the lab's description becomes a demonstration's. Empty values are left out. */
  asDemonstration?(description: Description): Description;
  /** Whether it asks what `core` cannot answer, which ten-steps.js then takes from the folder. */
  needsAlgebra?: boolean;
  /** The pixels that its panel needs beyond the usual room. */
  taller?: number;
  load(): Promise<{ code: ToolCode }>;
}

export interface Toolbox {
  tools: Record<string, ToolKind>;
  /** The name of the tool at work, which is not checked. */
  nameIn(description: Description): string;
}

const codes = new Map<ToolKind, Later<ToolCode>>();

export function codeOf(kind: ToolKind): Later<ToolCode> {
  const fetchCode = async (): Promise<ToolCode> =>
    (await Promise.all([kind.load(), loadPart(kind.needsAlgebra ? "algebra" : "core")]))[0].code;
  const code = codes.get(kind) ?? later(fetchCode);
  codes.set(kind, code);
  return code;
}

export function attributesIn({ choices = [], work = [] }: ToolKind): string[] {
  return [...choices, ...work];
}
