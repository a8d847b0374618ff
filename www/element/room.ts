import { extent, type Grid } from "../parts/board/geometry.js";
import type { Room } from "../parts/scene/kind.js";
import type { SceneHolder } from "./scene-holder.js";

/** Where the page has chosen the controls, there is no telling how much room they need. */
const AROUND_CHOSEN_CONTROLS = 28;

/** What the styles need in order to reserve a scene's height before it is there. */
export function roomOf(
  { kind, opened }: SceneHolder,
  element: Element,
  trimmed: boolean,
): Record<string, string | number> {
  const grid = opened?.scene.innermost.session?.setup;
  return {
    "--ratio": ratioOf(kind.room, grid, element),
    "--around": `calc(${trimmed ? AROUND_CHOSEN_CONTROLS : kind.room.around} * var(--px))`,
  };
}

/** The stage's height over its width. */
function ratioOf({ stage }: Room, grid: Grid | undefined, element: Element): number {
  if (!grid && stage === "square") return 1;
  const [width, height] = extent(
    grid ??
      guessShape(element.getAttribute("size"), element.getAttribute("start"), element.getAttribute("counts")),
  );
  return height / width;
}

/** Enough to reserve a board's room before the engine can read its size. */
function guessShape(size: string | null, start: string | null, counts: string | null): Grid {
  const cells = (row: string): ArrayLike<string> =>
    (/\d\D+\d/.test(row) ? row.match(/\d+/g) : row.match(/\d/g)) ?? "";
  const lines =
    start?.trim().split(/[/\n]/) ??
    counts
      ?.trim()
      .split(/[/;\n]|\],/)
      .map(cells);
  const [rows = 1, columns = rows] =
    size?.match(/\d+/g)?.map(Number) ?? (lines ? [lines.length, lines[0]?.length] : []);
  return { rows, columns };
}
