import type { VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { Long, Stat } from "../../../../parts/controls/figures.js";
import { Failure } from "../../../../parts/controls/panel.js";
import { CycleNote, Progress, TableCard } from "../../../../parts/workbench/notes.js";
import type { ToolCode, Workbench } from "../../../../parts/workbench/tool.js";
import { letterMap } from "./letters.js";
import { Orders } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

/** In digits. A longer order is sure to pass the limit on clicks. */
const LONGEST_PLAYABLE_ORDER = 9;

function orderMap(bench: Workbench): VNode | null {
  const answer = bench.answers.ask("vertexOrders");
  if (!Array.isArray(answer.value)) return <Failure error={answer.error} language={bench.host.language} />;
  const { cells, legend } = letterMap(answer.value);
  const counts = cells.map((row) => row.map(({ letter }) => letter));
  const shade = (_: unknown, row: number, column: number): string => cells[row]?.[column]?.shade ?? "";
  return (
    <div class="exhibit">
      <TableCard counts={counts} label={textOf(bench).orderMap} shade={shade} />
      <div class="legend">
        {legend.map(({ letter, shade, order }) => (
          <p key={letter}>
            <i class={shade}>{letter}</i>{" "}
            <b>
              <Long value={order} />
            </b>
          </p>
        ))}
      </div>
    </div>
  );
}

export const code: ToolCode<Orders> = {
  make: Orders,
  picture: () => import("./picture.js"),
  styles,

  panel(tool) {
    const { bench } = tool;
    const text = textOf(bench);
    const map = orderMap(bench);
    if (!bench.acyclic) return [map, <CycleNote key="cycle" bench={bench} />];
    return (
      <>
        {map}
        {bench.demonstration ? (
          <Progress bench={bench} marks={bench.session.game.frame(0).directions} />
        ) : (
          <div class="row">
            <Stat label={text.orderOfClicks}>
              <Long value={bench.inverse.order} />
            </Stat>
            <Button
              action="repeat"
              look="primary"
              disabled={bench.inverse.total === 0 || bench.inverse.order.length > LONGEST_PLAYABLE_ORDER}
              onPress={() => tool.repeat()}
            >
              {text.repeat}
            </Button>
          </div>
        )}
      </>
    );
  },
  note: ({ bench }) => bench.acyclic && textOf(bench).orderNote,
};
