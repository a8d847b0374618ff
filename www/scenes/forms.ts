// How the builder turns a scene into another. No index holds these, since every index is part of the front page.
import type { Translated } from "../parts/language/language.js";
import { among, type Description, described } from "../parts/storage/description.js";
import type { Toolbox } from "../parts/workbench/kind.js";
import { engine, using } from "../wasm/engine.js";
import { asDemonstration, toolbox, toolboxFor } from "./lab/index.js";

/** What a form cannot hold. The builder says so. */
export type Omission = "limit" | "panel" | "date";

export interface Form {
  /** The name of the mode that it gives, unless this says otherwise. */
  name?: Translated;
  omits?: Omission;
  of(description: Description): Description;
}

const boardIn = (mode: string): Form => ({
  of: ({ size, start, clicks }) => described({ mode, size, start, clicks }),
});

const withoutLimit = (mode: string): Form => ({ ...boardIn(mode), omits: "limit" });

/** The lab's tool that shows each figure. */
const TOOLS: Record<string, string> = {
  tree: "views",
  counts: "views",
  pile: "views",
  odometer: "odometer",
  inverse: "inverse",
  identity: "identity",
  table: "identity",
  orders: "order",
  worth: "worth",
};

const alive = (mode: string): Form => ({
  of: ({ show = "", ...board }) => described({ ...board, mode, show: TOOLS[show] }),
});

/** The still figure that is nearest to what a tool shows. */
function stillFigure({ nameIn, tools }: Toolbox): Form {
  const of = (description: Description): Description => {
    const name = nameIn(description);
    const { size, start, clicks = "", from, run = tools[name]?.demonstrates, identity, counts } = description;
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

/** Each mode's other forms, by the name that the builder gives them. */
export const FORMS: Record<string, Record<string, Form>> = {
  play: { demo: withoutLimit("demo"), lab: withoutLimit("lab"), figure: boardIn("figure") },
  lab: { demo: { of: asDemonstration }, figure: stillFigure(toolbox) },
  demo: {
    lab: { of: (description) => ({ ...description, mode: "lab" }) },
    figure: stillFigure(toolboxFor("clicks")),
  },
  figure: { demo: alive("demo"), lab: alive("lab") },
  daily: {
    today: {
      name: { en: "Each day’s board", zh: "每天的新题" },
      omits: "date",
      of: ({ puzzle }) => described({ mode: "daily", puzzle }),
    },
  },
};
