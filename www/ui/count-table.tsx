import type { VNode } from "preact";

interface CountTableProps {
  counts: readonly (readonly (number | string)[])[];
  label: string;
}

/** A table of counts, shaded by size. */
export function CountTable({ counts, label }: CountTableProps): VNode {
  const all = counts.flat();
  const digits = Math.max(...all.map((count) => String(count).length));
  const largest = Math.max(3, ...all.map(Number));
  const shade = (count: number): string => (count === 0 ? "zero" : count > largest * 0.75 ? "high" : "some");
  const style = { "--columns": counts[0]?.length, "--rows": counts.length, "--digits": digits };
  return (
    <div class="counts" part="table" style={style}>
      <table aria-label={label}>
        <tbody>
          {counts.map((row, rowIndex) => (
            <tr key={rowIndex}>
              {row.map((count, column) => (
                <td key={column} class={shade(Number(count))}>
                  {count}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
