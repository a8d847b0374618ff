import { type Problem, problemOf } from "../../wasm/problem.js";
import { among, type Description, described } from "../storage/description.js";
import { attributesIn, codeOf, type Toolbox, type ToolKind } from "./kind.js";
import type { Tool, ToolCode, Workbench } from "./tool.js";

/** Holds the tool in use. While its code is on the way, it keeps what the tool is to be opened with. */
export class ToolHolder {
  name = "";
  tool?: Tool;
  awaited?: Description;
  /** Why the code did not come. */
  failure?: Problem;

  constructor(private readonly tools: Toolbox["tools"]) {}

  get kind(): ToolKind {
    return this.tools[this.name] as ToolKind;
  }

  get code(): ToolCode | undefined {
    return codeOf(this.kind).loaded;
  }

  /** Choices that are `carried` over from another board give way where they do not fit this one. */
  open(bench: Workbench, name: string, given: Description, carried: boolean): void {
    this.close();
    this.name = name;
    const { code, kind } = this;
    try {
      if (code) this.tool = new code.make(bench, among(attributesIn(kind), given));
      else this.awaited = given;
    } catch (error) {
      if (!carried || !code) throw error;
      this.tool = new code.make(bench, {});
    }
  }

  /** Fetches the awaited code, and says whether it came and is still wanted. */
  async fetch(): Promise<boolean> {
    const { awaited, kind } = this;
    this.failure = undefined;
    const failure = await codeOf(kind).load().catch(problemOf);
    if (this.awaited !== awaited) return false;
    this.failure = failure || undefined;
    return !failure;
  }

  describe(): Description {
    return this.awaited
      ? among(attributesIn(this.kind), this.awaited)
      : described(this.tool?.describe?.() ?? {});
  }

  /** The same without its work. */
  choices(): Description {
    return among(this.kind.choices, this.describe());
  }

  close(): void {
    this.tool?.dispose?.();
    this.tool = this.awaited = this.failure = undefined;
  }
}
