import { plainWord } from "../../parts/scene/attributes.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { type Description, described } from "../../parts/storage/description.js";
import { attributesIn, codeOf, type Toolbox, type ToolKind } from "../../parts/workbench/kind.js";
import * as registry from "./tools/registry.js";

export const TOOLS: Toolbox["tools"] = Object.fromEntries(
  Object.entries(registry).sort(([, one], [, other]) => one.rank - other.rank),
);

/** Under the lesson editor the tool is named by `tool`. A table or an identity implies the tool that plays it. */
export function toolboxFor(usual: string): Toolbox {
  const nameIn = ({ show, tool = "start", identity, counts }: Description): string => {
    const shown = plainWord(show ?? ((identity ?? counts) ? "identity" : usual));
    return shown === "lesson" ? plainWord(tool) : shown;
  };
  return { tools: TOOLS, nameIn };
}

export const toolbox = toolboxFor("start");

const ATTRIBUTES = [
  ...new Set([
    "size",
    "start",
    "clicks",
    "show",
    "tool",
    "from",
    "run",
    "turn",
    ...Object.values(TOOLS).flatMap(attributesIn),
  ]),
];

export const TALLER = Object.fromEntries(
  Object.entries(TOOLS).flatMap(([name, { taller }]) => (taller ? [[name, taller]] : [])),
);

/** What the lab and the demonstration declare alike, since they have the same tools. */
export function onWorkbench({
  nameIn,
}: Toolbox): Pick<SceneKind, "attributes" | "flags" | "inLesson" | "engine" | "further"> {
  const toolIn = (description: Description): ToolKind | undefined =>
    Object.hasOwn(TOOLS, nameIn(description)) ? TOOLS[nameIn(description)] : undefined;
  return {
    attributes: ATTRIBUTES,
    flags: ["header", "stored"],
    inLesson: "demo",
    engine: (description) => (toolIn(description)?.needsAlgebra ? "algebra" : "core"),
    further(description) {
      const tool = toolIn(description);
      return tool && codeOf(tool);
    },
  };
}

/** The description of a demonstration that opens on what a lab shows. */
export function asDemonstration(description: Description): Description {
  const { tool: _tool, turn, ...rest } = description;
  const name = toolbox.nameIn(description);
  const made: Description = { ...rest, show: name, ...TOOLS[name]?.asDemonstration?.(description) };
  const isUsual = made.run === (TOOLS[made.show ?? ""]?.demonstrates ?? "clicks");
  return described({ ...made, mode: "demo", run: !isUsual && made.run, turn: turn !== "end" && turn });
}
