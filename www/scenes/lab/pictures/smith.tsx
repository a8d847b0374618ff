import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { Icon } from "../../../parts/controls/icon.js";
import { plainWord, readCount } from "../../../parts/scene/attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { EliminationStep } from "../../../wasm/engine.js";
import { Factors } from "../panels/parts.js";
import type { Lab } from "../state.js";
import type { Tool } from "../tools/tool.js";
import { Sizes, Stage, TooLarge, textOf, withMinus } from "./parts.js";

/** The engine's limit, for the message. */
const MOST_DIALS = 16;
const SIZES = ["1x2", "2x2", "2x3", "3x3"];

/** Row and column operations from the reduced Laplacian to its Smith form. */
export class Smith implements Tool {
  /** Empty on a board that is too large. */
  readonly steps: EliminationStep[];
  index = 0;

  constructor(
    readonly lab: Lab,
    { pick = "0" }: Description,
  ) {
    this.steps = lab.answers.ask("elimination").value ?? [];
    const last = this.steps.length - 1;
    if (last >= 0) this.index = plainWord(pick) === "end" ? last : readCount("pick", pick, last);
  }

  get words(): string {
    const operation = this.steps[this.index]?.operation;
    const text = textOf(this.lab);
    if (!operation) return text.smithStart;
    const { onRows, line, other, times } = operation;
    if (other === null) return text.negate(line + 1);
    return times === null
      ? text.swap(onRows, line + 1, other + 1)
      : text.add(onRows, line + 1, other + 1, times);
  }

  describe(): Description {
    return described({ pick: this.index > 0 && this.index });
  }

  goTo(index: number): void {
    this.index = index;
    this.lab.chose(this.words);
  }
}

export const smithView = {
  stage({ lab, steps, index }: Smith, board: ComponentChildren): ComponentChildren {
    const step = steps[index];
    if (!step) return board;
    const { matrix, operation } = step;
    const shade = (row: number, column: number): string => {
      const line = operation?.onRows ? row : column;
      if (index === steps.length - 1) return row === column ? "high" : "zero";
      if (line === operation?.line) return "owing";
      return line === operation?.other ? "some" : matrix[row]?.[column] === "0" ? "zero" : "plain";
    };
    const digits = Math.max(3, ...matrix.flat().map(({ length }) => length));
    return (
      <Stage across={5} high={5}>
        <div
          class="counts whole"
          style={{ "--columns": matrix.length, "--rows": matrix.length, "--digits": digits }}
        >
          <table aria-label={textOf(lab).matrix}>
            <tbody>
              {matrix.map((entries, row) => (
                <tr key={row}>
                  {entries.map((entry, column) => (
                    <td key={column} class={shade(row, column)}>
                      {withMinus(entry)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Stage>
    );
  },
  panel(tool: Smith): VNode {
    const { lab, steps, index } = tool;
    const text = textOf(lab);
    const last = steps.length - 1;
    if (last < 0) return <TooLarge lab={lab} limit={text.dials(MOST_DIALS)} sizes={SIZES} />;
    return (
      <>
        <div class="operation">
          <p class="say">
            {index} / {last}
          </p>
          {index === last ? (
            <Factors of={lab.answers.ask("summary").value?.invariantFactors ?? []} />
          ) : (
            <p class="formula">{tool.words}</p>
          )}
        </div>
        <div class="row">
          <Button
            action="operation-back"
            look="small"
            label={text.operationBack}
            disabled={index === 0}
            onPress={() => tool.goTo(index - 1)}
          >
            <Icon name="back" />
          </Button>
          <Button
            action="operation"
            look="primary"
            starts
            onPress={() => tool.goTo(index === last ? 0 : index + 1)}
          >
            {index === last ? text.fromTheTop : text.nextOperation}
          </Button>
          <Button
            action="operation-last"
            look="small"
            label={text.lastOperation}
            disabled={index === last}
            onPress={() => tool.goTo(last)}
          >
            <Icon name="skip" />
          </Button>
        </div>
        {!lab.presenting && (
          <>
            <p class="say">{text.smithNote}</p>
            <Sizes lab={lab} sizes={SIZES} />
          </>
        )}
      </>
    );
  },
};
