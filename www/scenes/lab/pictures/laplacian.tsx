import type { ComponentChildren, VNode } from "preact";
import { dialAt, nameOf } from "../../../parts/board/geometry.js";
import { Button } from "../../../parts/controls/button.js";
import { Captioned, Long, Stat } from "../../../parts/controls/figures.js";
import { readChoice } from "../../../parts/scene/attributes.js";
import { readDials } from "../../../parts/scene/board-attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { OrderWorking } from "../../../wasm/engine.js";
import type { Lab } from "../state.js";
import type { Tool } from "../tools/tool.js";
import { DialTable, Stage, shadeOf, TooLarge, textOf, withMinus } from "./parts.js";

const MOST_DIALS = 49;

/** The reduced Laplacian with one dial's row picked out, or that dial's column of its inverse. */
export class Laplacian implements Tool {
  dial: number;
  showsInverse: boolean;

  constructor(
    readonly lab: Lab,
    { cells = "", pick }: Description,
  ) {
    const { setup } = lab.session;
    this.dial =
      readDials("cells", cells, setup.size)[0] ?? dialAt(setup, [setup.rows >> 1, setup.columns >> 1]);
    this.showsInverse = readChoice("pick", pick, ["matrix", "inverse"]) === "inverse";
  }

  get matrix(): number[][] | undefined {
    const { answers, session } = this.lab;
    return session.setup.rows * session.setup.columns > MOST_DIALS
      ? undefined
      : answers.ask("matrices").value?.reducedLaplacian;
  }

  get column(): OrderWorking | undefined {
    return this.lab.answers.ask("orderWorking", { clicks: nameOf(this.lab.session.setup, this.dial) }, 0)
      .value;
  }

  describe(): Description {
    return described({
      cells: nameOf(this.lab.session.setup, this.dial),
      pick: this.showsInverse && "inverse",
    });
  }

  press(dial: number): null {
    this.dial = dial;
    this.lab.chose(
      textOf(this.lab).rowOf(nameOf(this.lab.session.setup, dial), this.column?.byDenominators ?? ""),
    );
    return null;
  }

  toggle(): void {
    this.showsInverse = !this.showsInverse;
    this.lab.chose();
  }
}

function Matrix({ tool, matrix }: { tool: Laplacian; matrix: number[][] }): VNode {
  const side = matrix.length;
  const { rows, columns } = tool.lab.session.setup;
  const blocks = Array.from(
    { length: rows - 1 },
    (_, row) => `M0 ${(row + 1) * columns}h${side}M${(row + 1) * columns} 0v${side}`,
  );
  return (
    <svg
      class="matrix"
      viewBox={`-0.1 -0.1 ${side + 0.2} ${side + 0.2}`}
      role="img"
      aria-label={tool.lab.text.laplacian}
    >
      <rect class="zero" width={side} height={side} />
      <path d={blocks.join("")} />
      {matrix.map((entries, row) => (
        <g key={row} onPointerUp={() => tool.press(row)}>
          <rect class={row === tool.dial ? "picked" : "clear"} y={row} width={side} height={1} />
          {entries.map(
            (entry, column) =>
              entry !== 0 && (
                <g key={column} class={shadeOf(entry)}>
                  <rect x={column + 0.03} y={row + 0.03} width={0.94} height={0.94} rx={0.14} />
                  <text x={column + 0.5} y={row + 0.76}>
                    {withMinus(entry)}
                  </text>
                </g>
              ),
          )}
        </g>
      ))}
    </svg>
  );
}

function Fractions({ tool }: { tool: Laplacian }): VNode {
  const { lab, column } = tool;
  const fractions = Array.isArray(column?.fractions)
    ? column.fractions.flat().map((each) => each.split("/"))
    : [];
  const cells = fractions.map(([above, below], dial) => ({
    shade: dial === tool.dial ? "some lit" : below === column?.byDenominators ? "some" : "zero",
    text: (
      <span class="fraction">
        <span>{above}</span>
        {below && <b>{below}</b>}
      </span>
    ),
  }));
  const digits = Math.max(4, ...fractions.flat().map(({ length }) => length));
  return <DialTable lab={lab} label={textOf(lab).inverseColumn} cells={cells} digits={digits} />;
}

export const laplacianView = {
  stage(tool: Laplacian, board: ComponentChildren): ComponentChildren {
    const { matrix, showsInverse } = tool;
    const { rows, columns } = tool.lab.session.setup;
    if (!matrix) return board;
    return (
      <Stage across={showsInverse ? columns : 5} high={showsInverse ? rows : 5}>
        {showsInverse ? <Fractions tool={tool} /> : <Matrix tool={tool} matrix={matrix} />}
      </Stage>
    );
  },
  panel(tool: Laplacian): VNode {
    const { lab, matrix, showsInverse } = tool;
    const text = textOf(lab);
    if (!matrix) return <TooLarge lab={lab} limit={text.dials(MOST_DIALS)} sizes={["3x3", "5x5"]} />;
    const cells = (matrix[tool.dial] ?? []).map((entry) => ({
      text: withMinus(entry),
      shade: shadeOf(entry),
    }));
    const toggle = (
      <Button action="matrix-inverse" starts pressed={showsInverse} onPress={() => tool.toggle()}>
        {text.inverseColumn}
      </Button>
    );
    return (
      <>
        {showsInverse ? (
          <Stat label={text.commonDenominator}>
            <Long value={tool.column?.byDenominators ?? ""} />
          </Stat>
        ) : (
          <div class="exhibit">
            <Captioned caption={text.rowIsTrade}>
              <DialTable lab={lab} label={text.rowIsTrade} cells={cells} digits={2} />
            </Captioned>
            <div class="stats long">
              <Stat label={text.determinant}>
                <Long value={lab.answers.ask("summary").value?.order ?? ""} />
              </Stat>
            </div>
          </div>
        )}
        {!lab.presenting && <p class="say">{showsInverse ? text.inverseNote : text.matrixNote}</p>}
        {toggle}
      </>
    );
  },
};
