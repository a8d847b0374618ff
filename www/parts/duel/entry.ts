// One player's result in a challenge's link. It is written so that the link does not show the clicks at a glance.
import { refuseAttribute } from "../scene/attributes.js";
import { refuse } from "./strings.js";

export interface Entry {
  /** A row, a column, and how often. */
  runs: readonly (readonly number[])[];
  moves?: number;
  hinted?: boolean;
  perfect?: boolean;
}

const VERSION = 1;
const SIDE = 20;
const PLACES = 36 ** 2;
const FORM = /^(\d)([a-d])([\da-z]{1,6})-((?:[\da-z]{2}(?:X\d{1,10}X)?)*)$/;

/** What is added to each run's dial, so that no dial always looks the same. */
const shift = (index: number): number => (577 * (index + 1) ** 2) % PLACES;

export function writeEntry({ runs, moves = 0, hinted, perfect }: Entry): string {
  const written = runs.map(([row = 0, column = 0, times = 1], index) => {
    const place = ((row * SIDE + column + shift(index)) % PLACES).toString(36).padStart(2, "0");
    return times > 1 ? `${place}X${times}X` : place;
  });
  return `${VERSION}${"abcd"[(hinted ? 1 : 0) + (perfect ? 2 : 0)]}${moves.toString(36)}-${written.join("")}`;
}

export function readEntry(name: string, text: string): Entry {
  const [, version, flags = "", moves = "", written = ""] = FORM.exec(text) ?? [];
  if (Number(version) !== VERSION) refuseAttribute(name, refuse("BadEntry"));
  const runs = [...written.matchAll(/(..)(?:X(\d+)X)?/g)].map(([, place = "", times = 1], index) => {
    const dial = (Number.parseInt(place, 36) + PLACES - shift(index)) % PLACES;
    return [Math.floor(dial / SIDE), dial % SIDE, Number(times)];
  });
  return {
    runs,
    moves: Number.parseInt(moves, 36),
    hinted: "bd".includes(flags),
    perfect: "cd".includes(flags),
  };
}

export const clicksIn = ({ runs }: Entry): string =>
  runs.map(([row, column, times = 1]) => `${row},${column}x${times}`).join(" ");

/** What a result is measured in. More degrees are better, and fewer of the others. */
export type Measure = "degrees" | "clicks" | "moves";

/** A way home has no limit, and every answer to a riddle has the same number of clicks. */
export function measureOf({ target, steps }: { target: number | null; steps: number | null }): Measure {
  return target !== null ? "degrees" : steps === null ? "clicks" : "moves";
}

export function figureOf(
  measure: Measure,
  entry: Entry,
  totals: { degrees: number; clicks: number },
): number {
  return measure === "moves" ? entry.moves || totals.clicks : totals[measure];
}
