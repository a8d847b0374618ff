// An element's height in a column follows from its attributes and its width, so nothing moves when its scene comes.
import { ROOMS } from "../generated/declared.js";
import { MARGIN } from "../generated/look.js";
import type { Grid } from "../parts/board/geometry.js";
import type { Room } from "../parts/scene/kind.js";

const AROUND_A_BARE_STAGE = 34;
const ROW_OF_BUTTONS = 44;
/** What each of these takes under the stage, where the page has chosen the controls and left out the panel. */
const HEIGHTS = { score: 70, note: 60, clicks: 44, "undo|redo|restart|hint": 50 };

/** The classes and properties by which the styles reserve it. A still figure may know its true shape. */
export function roomOf(
  element: Element,
  grid?: Grid,
): { classes: string; style: Record<string, string | number> } {
  const word = (name: string): string => element.getAttribute(name)?.trim().toLowerCase() ?? "";
  const [usual] = Object.values(ROOMS);
  const { stage, around, captioned, taller = {} } = { ...usual, ...ROOMS[word("mode")] } as Room;
  const controls = word("controls").replace("all", "");
  const isTrimmed = controls !== "" && controls === word("controls");
  const hasPanel = captioned || !isTrimmed || /panel|tools|identity|inverse/.test(controls);
  const more = hasPanel && Object.entries(taller).find(([name]) => word("show") === name || word(name))?.[1];
  const listed = Object.entries(HEIGHTS).map(([names, height]) => (controls.match(names) ? height : 0));
  const { rows, columns } = (stage === "still" && grid) || guessShape(element);
  const isBeside = hasPanel || /score|note|clicks/.test(controls);
  return {
    classes: `scene${stage === "still" ? " still" : ""}${isTrimmed ? " trimmed" : ""}${isBeside ? " beside" : ""}`,
    style: {
      "--ratio": stage === "square" ? 1 : (rows + 2 * MARGIN) / (columns + 2 * MARGIN),
      "--around": hasPanel
        ? around - (isTrimmed ? ROW_OF_BUTTONS : 0)
        : listed.reduce((sum, it) => sum + it, AROUND_A_BARE_STAGE),
      "--taller": more || 0,
    },
  };
}

/** The board's shape, without the engine that can read it. */
function guessShape(element: Element): Grid {
  const [size, start, counts] = ["size", "start", "counts"].map((name) => element.getAttribute(name)?.trim());
  const cells = (row: string): ArrayLike<string> =>
    (/\d\D+\d/.test(row) ? row.match(/\d+/g) : row.match(/\d/g)) ?? "";
  const lines =
    start?.split(/[/\n]/).map((row) => row.replace(/\s/g, "")) ?? counts?.split(/[/;\n]|\],/).map(cells);
  const [rows = 1, columns = rows] =
    size?.normalize("NFKC").match(/\d+/g)?.map(Number) ?? (lines ? [lines.length, lines[0]?.length] : []);
  return { rows, columns };
}
