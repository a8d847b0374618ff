import type { VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { Captioned, Long, Stat } from "../../../../parts/controls/figures.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { shadeOf, withMinus } from "../../shared/entries.js";
import { DialTable, Stage } from "../../shared/tables.js";
import { layMatrix, type MatrixLayout } from "./layout.js";
import { Laplacian } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

/** The chosen row in large, with a line from each entry to where it stands in the matrix. */
function Magnified({ row, y, cell, pieces }: { row: number } & Required<MatrixLayout>["magnified"]): VNode {
  const bend = y - 0.45 * cell;
  return (
    <g class="magnified">
      {pieces.map(({ column, entry, length, x }) => (
        <g key={column} class={shadeOf(entry)}>
          {entry !== 0 && <path d={`M${column + 0.5} ${row + 1}V${bend}L${x + cell / 2} ${y}`} />}
          <g transform={`translate(${x} ${y})scale(${cell})`}>
            <Entry text={length > 1 ? "0…0" : withMinus(entry)} />
          </g>
        </g>
      ))}
    </g>
  );
}

function Entry({ text }: { text?: string }): VNode {
  return (
    <>
      <rect x={0.03} y={0.03} width={0.94} height={0.94} rx={0.14} />
      {text && (
        <text x={0.5} y={0.5}>
          {text}
        </text>
      )}
    </>
  );
}

function Matrix({ tool }: { tool: Laplacian }): VNode {
  const { matrix, dial } = tool;
  const { width, height, magnified } = layMatrix(matrix[dial] ?? [0]);
  const side = matrix.length;
  const { rows, columns } = tool.bench.session.setup;
  const blocks = Array.from(
    { length: rows - 1 },
    (_, row) => `M0 ${(row + 1) * columns}h${side}M${(row + 1) * columns} 0v${side}`,
  );
  return (
    <Stage across={5} high={(5 * height) / width}>
      <svg
        class="matrix"
        viewBox={`-0.1 -0.1 ${width + 0.2} ${height + 0.2}`}
        role="img"
        aria-label={textOf(tool.bench).laplacian}
      >
        <rect class="zero" width={side} height={side} />
        <path d={blocks.join("")} />
        {matrix.map((entries, row) => (
          <g key={row} onPointerUp={() => tool.press(row)}>
            <rect class={row === dial ? "picked" : "clear"} y={row} width={side} height={1} />
            {entries.map(
              (entry, column) =>
                entry !== 0 && (
                  <g key={column} class={shadeOf(entry)} transform={`translate(${column} ${row})`}>
                    <Entry text={magnified ? undefined : withMinus(entry)} />{" "}
                  </g>
                ),
            )}
          </g>
        ))}
        {magnified && <Magnified row={dial} {...magnified} />}
      </svg>
    </Stage>
  );
}

function Fractions({ tool }: { tool: Laplacian }): VNode {
  const { bench, fractions } = tool;
  const cells = fractions.map(({ above, below, shade }, dial) => ({
    shade: dial === tool.dial ? `${shade} lit` : shade,
    text: (
      <span class="fraction">
        <span>{above}</span>
        {below && <b>{below}</b>}
      </span>
    ),
  }));
  const digits = Math.max(4, ...fractions.flatMap(({ above, below = "" }) => [above.length, below.length]));
  return <DialTable bench={bench} label={textOf(bench).inverseColumn} cells={cells} digits={digits} />;
}

export const code: ToolCode<Laplacian> = {
  make: Laplacian,
  picture: () => import("./picture.js"),
  styles,
  limit: { dials: 49, sizes: ["3x3", "5x5"] },

  stage(tool) {
    if (!tool.showsInverse) return <Matrix tool={tool} />;
    const { rows, columns } = tool.bench.session.setup;
    return (
      <Stage across={columns} high={rows}>
        <Fractions tool={tool} />
      </Stage>
    );
  },
  panel(tool) {
    const { bench, matrix, showsInverse } = tool;
    const text = textOf(bench);
    const cells = (matrix[tool.dial] ?? []).map((entry) => ({
      text: withMinus(entry),
      shade: shadeOf(entry),
    }));
    return (
      <>
        {showsInverse ? (
          <Stat label={text.commonDenominator}>
            <Long value={tool.column?.byDenominators ?? ""} />
          </Stat>
        ) : (
          <div class="exhibit">
            <Captioned caption={text.rowIsTrade}>
              <DialTable bench={bench} label={text.rowIsTrade} cells={cells} digits={2} />
            </Captioned>
            <div class="stats long">
              <Stat label={text.determinant}>
                <Long value={bench.answers.ask("summary").value?.order ?? ""} />
              </Stat>
            </div>
          </div>
        )}
        <Button action="matrix-inverse" starts pressed={showsInverse} onPress={() => tool.toggle()}>
          {text.inverseColumn}
        </Button>
      </>
    );
  },
  note: ({ bench, showsInverse }) => textOf(bench)[showsInverse ? "inverseNote" : "matrixNote"],
};
