// What a figure shows at rest, on screen and in its picture alike.
import type { Appearance } from "../../parts/board/appearance.js";
import { dialAt } from "../../parts/board/geometry.js";
import { decimal, valueOfFraction } from "../../parts/language/language.js";
import type { Answer } from "../../wasm/problem.js";
import type { Figure } from "./state.js";
import { tableNames } from "./strings.js";

/** A badge on a tiny dial could not be read, so there the counts take the cells, until a cue plays the board. */
export function boardShown({ host, type, session, moves }: Figure): Appearance | undefined {
  const { setup, totals, player } = session;
  if (type !== "tree" && (type !== "board" || (host.isTiny && totals.clicks > 0 && moves === 0)))
    return undefined;
  const cycle = totals.clicks === 0 ? setup.cycles.flat().map((place) => dialAt(setup, place)) : undefined;
  const marks = type === "tree" ? { tree: true } : { badges: host.isTiny ? undefined : player.frame.made };
  return { ...setup, directions: player.frame.directions, cycle, ...marks };
}

interface Table {
  name: string;
  cells: (number | string)[];
  /** For a table of clicks, a letter for where each dial points after them. */
  arrows?: string;
}

export function tableShown({ host, type, session, table: { value, error } }: Figure): Answer<Table> {
  if (!value || error) return { error };
  const kind = type === "board" || type === "tree" ? "counts" : type;
  const end = kind === "inverse" ? session.setup.start : session.totals.board;
  return {
    value: {
      name: tableNames[host.language][kind],
      cells: value.flat().map((cell) => (kind === "worth" ? decimal(valueOfFraction(String(cell))) : cell)),
      arrows: ["best", "counts", "inverse", "identity"].includes(kind) ? end.replaceAll("/", "") : undefined,
    },
  };
}
