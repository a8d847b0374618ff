import type { VNode } from "preact";

const FACES = { U: "up", R: "right", D: "down", L: "left" };
const NEEDLE = "M0-.34l.2.26H.07v.38h-.14v-.38H-.2z";

/** A board in small, for an SVG whose unit is one cell. */
export function Needles({ board }: { board: string }): VNode {
  const dial = (letter: string, row: number, column: number): VNode => (
    <g transform={`translate(${column + 0.5} ${row + 0.5})rotate(${90 * "URDL".indexOf(letter)})`}>
      <circle r={0.47} fill={`var(--${FACES[letter as keyof typeof FACES]})`} />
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
