import { Button } from "../../../../parts/controls/button.js";
import { CountTable } from "../../../../parts/controls/count-table.js";
import { Icon } from "../../../../parts/controls/icon.js";
import { Factors, sizeButtons } from "../../../../parts/workbench/notes.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { withMinus } from "../../shared/entries.js";
import { Stage } from "../../shared/tables.js";
import { Smith } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

const SIZES = ["1x2", "2x2", "2x3", "3x3"];

export const code: ToolCode<Smith> = {
  make: Smith,
  picture: () => import("./picture.js"),
  styles,
  limit: { dials: 16, sizes: SIZES },

  stage(tool, board) {
    const { bench, steps, index } = tool;
    const step = steps[index];
    if (!step) return board;
    const shade = (_: unknown, row: number, column: number): string => tool.shadeAt(row, column);
    const entries = step.matrix.map((row) => row.map(withMinus));
    return (
      <Stage across={5} high={5}>
        <CountTable counts={entries} label={textOf(bench).matrix} shade={shade} leastDigits={3} />
      </Stage>
    );
  },
  panel(tool) {
    const { bench, steps, index } = tool;
    const text = textOf(bench);
    const last = steps.length - 1;
    return (
      <>
        <div class="operation">
          <p class="say">
            {index} / {last}
          </p>
          {index === last ? (
            <Factors of={bench.answers.ask("summary").value?.invariantFactors ?? []} />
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
      </>
    );
  },
  note: ({ bench }) => textOf(bench).smithNote,
  more: ({ bench }) => sizeButtons(bench, SIZES),
};
