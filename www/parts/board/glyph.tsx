import type { VNode } from "preact";
import * as LOOK from "../../generated/look.js";

const FACES = { U: "up", R: "right", D: "down", L: "left" };
const BOLD = LOOK.MINIATURE_NEEDLE;
const [HEAD, NECK, SHAFT] = [LOOK.NEEDLE_HEAD * BOLD, -LOOK.NEEDLE_NECK / BOLD, LOOK.NEEDLE_SHAFT * BOLD];
const NEEDLE = `M0 ${-LOOK.NEEDLE_TIP}L${HEAD} ${NECK}H${SHAFT}V${LOOK.NEEDLE_TAIL + SHAFT}H${-SHAFT}V${NECK}H${-HEAD}z`;

/** A board in small, for an SVG whose unit is one cell. */
export function Needles({ board }: { board: string }): VNode {
  const dial = (letter: string, row: number, column: number): VNode => (
    <g transform={`translate(${column + 0.5} ${row + 0.5})rotate(${90 * "URDL".indexOf(letter)})`}>
      <circle r={LOOK.RING} fill={`var(--${FACES[letter as keyof typeof FACES]})`} />
      <path d={NEEDLE} fill="var(--ink)" />
    </g>
  );
  return (
    <>
      {board
        .split("/")
        .flatMap((letters, row) => [...letters].map((letter, column) => dial(letter, row, column)))}
    </>
  );
}

export function Glyph({ board }: { board: string }): VNode {
  const rows = board.split("/");
  return (
    <svg class="glyph" viewBox={`0 0 ${rows[0]?.length} ${rows.length}`} role="img" aria-label={board}>
      <Needles board={board} />
    </svg>
  );
}
