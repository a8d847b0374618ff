import { plainWord } from "../../parts/scene/attributes.js";
import type { Form, SceneKind } from "../../parts/scene/kind.js";
import { among, type Description, described } from "../../parts/storage/description.js";
import { attributesIn, codeOf, type Toolbox, type ToolKind } from "../../parts/workbench/kind.js";
import { engine, using } from "../../wasm/engine.js";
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
    engine: (description) => (toolIn(description)?.needsExtras ? "full" : "core"),
    further(description) {
      const tool = toolIn(description);
      return tool && codeOf(tool);
    },
  };
}

/** The still figure that is nearest to what a tool shows. */
export function stillFigure({ nameIn }: Toolbox): Form {
  const of = (description: Description): Description => {
    const name = nameIn(description);
    const { size, start, clicks = "", from, run = TOOLS[name]?.demonstrates, identity, counts } = description;
    // Repeating a click until it comes back is not the identity that a figure would show.
    const played = from && name !== "order" && (run === "identity" || run === "inverse") && run;
    const isOwn = ["identity", "inverse", "odometer"].includes(name);
    const show = played || (isOwn ? name : name === "views" ? "tree" : identity && !clicks && "identity");
    // An inverse or an identity belongs to the clicks before its demonstration.
    const before =
      played &&
      using(new engine.game.Game({ size, start }), (game) => {
        game.play(clicks);
        return game.clicksText(Number(from));
      });
    return described({
      ...among(["size", "start", "identity", "counts", "header", "stored"], description),
      mode: "figure",
      clicks: played ? before : clicks,
      show: counts && show === "identity" ? "table" : show,
    });
  };
  return { omits: "panel", of };
}

/** The description of a demonstration that opens on what a lab shows. */
export function asDemonstration(description: Description): Description {
  const { tool: _tool, turn, ...rest } = description;
  const name = toolbox.nameIn(description);
  const made: Description = { ...rest, show: name, ...TOOLS[name]?.asDemonstration?.(description) };
  const isUsual = made.run === (TOOLS[made.show ?? ""]?.demonstrates ?? "clicks");
  return described({ ...made, mode: "demo", run: !isUsual && made.run, turn: turn !== "end" && turn });
}
