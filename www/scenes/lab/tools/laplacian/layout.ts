/** A matrix with more rows than this shows its entries by colour, and the chosen row magnified. */
const MOST_WRITTEN = 16;
/** The longest magnified row: five entries, and four runs of zeros. */
const MOST_PIECES = 9;

/** An entry of the magnified row, or a run of its zeros. */
export interface Piece {
  column: number;
  entry: number;
  length: number;
  /** The left edge of its square. */
  x: number;
}

export interface MatrixLayout {
  width: number;
  height: number;
  /** A row of squares of side `cell`, under the matrix. */
  magnified?: { y: number; cell: number; pieces: Piece[] };
}

/** In units of one entry, from the top left of the matrix whose chosen row this is. */
export function layMatrix(row: readonly number[]): MatrixLayout {
  const side = row.length;
  if (side <= MOST_WRITTEN) return { width: side, height: side };
  const starts = [...row.keys()].filter((column) => row[column] !== 0 || row[column - 1] !== 0);
  const cell = side / MOST_PIECES;
  const left = (side - starts.length * cell) / 2;
  const pieces = starts.map((column, index) => ({
    column,
    entry: row[column] ?? 0,
    length: (starts[index + 1] ?? side) - column,
    x: left + index * cell,
  }));
  const y = side + 0.45 * cell;
  return { width: side, height: y + cell, magnified: { y, cell, pieces } };
}
