import type { VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { Long, Stat } from "../../../../parts/controls/figures.js";
import { Failure } from "../../../../parts/controls/panel.js";
import { CycleNote, Progress, TableCard } from "../../../../parts/workbench/notes.js";
import type { ToolCode, Workbench } from "../../../../parts/workbench/tool.js";
import { Orders } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

/** In digits. A longer order is sure to pass the limit on clicks. */
const LONGEST_PLAYABLE_ORDER = 9;

/** Orders are too long for a cell, so each gets a letter, smallest first. */
function orderMap(bench: Workbench): VNode | null {
  const answer = bench.answers.ask("vertexOrders");
  if (!Array.isArray(answer.value)) return <Failure error={answer.error} language={bench.host.language} />;
  const distinct = [...new Set(answer.value.flat())].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const letters = distinct.map(
    (_, rank) => String.fromCharCode(65 + (rank % 26)) + (Math.floor(rank / 26) || ""),
  );
  const shade = (letter: string | number): string => {
    const rank = letters.indexOf(String(letter));
    return rank === letters.length - 1 ? "zero" : rank === 0 ? "high" : "some";
  };
  const counts = answer.value.map((row) => row.map((value) => letters[distinct.indexOf(value)] ?? ""));
  return (
    <div class="exhibit">
      <TableCard counts={counts} label={textOf(bench).orderMap} shade={shade} />
      <div class="legend">
        {letters.map((letter, rank) => (
          <p key={letter}>
            <i class={shade(letter)}>{letter}</i>{" "}
            <b>
              <Long value={distinct[rank] ?? ""} />
            </b>
          </p>
        ))}
      </div>
    </div>
  );
}

export const code: ToolCode<Orders> = {
  make: Orders,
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
