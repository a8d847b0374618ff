import type { VNode } from "preact";

type Cell = number | string;

export interface CountTableProps {
  /** Rows, or one entry a dial with the number of `columns`. */
  counts: readonly (readonly Cell[])[] | readonly Cell[];
  columns?: number;
  label: string;
  /** A class for each cell, in place of shading by size. */
  shade?: (cell: Cell, row: number, column: number) => string;
  /** Keeps the figures one size while they are shorter than this. */
  leastDigits?: number;
  /** A letter for where each dial points, and whether each is lit up. */
  arrows?: string;
  lit?: readonly boolean[];
  /** Makes the cells of a linked view act as its dials. The board's buttons do the same for keyboards. */
  onPress?: (dial: number) => void;
}

/** A table with a number for each dial. */
export function CountTable(props: CountTableProps): VNode {
  const { counts, columns, label, shade, leastDigits = 1, arrows, lit, onPress } = props;
  const all: Cell[] = counts.flat();
  const width = columns ?? all.length / counts.length;
  const digits = Math.max(leastDigits, ...all.map((count) => String(count).length));
  const largest = Math.max(3, ...all.map((count) => Number(count) || 0));
  const bySize = (cell: Cell): string =>
    !Number(cell) ? "zero" : Number(cell) > largest * 0.75 ? "high" : "some";
  const row = (_: unknown, index: number): VNode => (
    <tr key={index}>
      {all.slice(index * width, (index + 1) * width).map((cell, column) => (
        <td
          key={column}
          class={(shade ?? bySize)(cell, index, column)}
          data-arrow={arrows?.[index * width + column]}
          data-lit={lit?.[index * width + column] || undefined}
          onPointerUp={onPress && (() => onPress(index * width + column))}
        >
          {cell}
        </td>
      ))}
    </tr>
  );
  return (
    <div
      class="counts"
      part="table"
      style={{ "--columns": width, "--rows": all.length / width, "--digits": digits }}
    >
      <table aria-label={label}>
        <tbody>{Array.from({ length: all.length / width }, row)}</tbody>
      </table>
    </div>
  );
}
