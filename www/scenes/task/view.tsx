import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { commonText } from "../../parts/language/common.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { sceneCode } from "../../parts/scene/kind.js";
import { playStyles } from "../play/index.js";
import { Task } from "./state.js";
import { taskText } from "./strings.js";

export const code = sceneCode({
  open: (description, host, shelf) => new Task(description, host, shelf),
  view,
  styles: [playStyles],
});

function view(task: Task): VNode {
  const { host, session, marks, locked } = task;
  const { totals, player } = session;
  const text = taskText[host.language];
  const appearance = {
    ...session.appearance(),
    badges: session.game.counts().flat(),
    goal: marks,
    dimmed: locked,
  };
  const right = marks.filter((mark, dial) => mark === appearance.directions[dial]).length;
  const won = task.isDone && player.caughtUp ? " won" : "";
  return (
    <>
      {host.shows("score") && (
        <div class={`score${won}`} part="score">
          <b class="figure">
            {right}/{marks.length}
          </b>
          <p>
            <span style={{ marginRight: "auto" }}>{text.onMarks}</span>
            <b>{commonText[host.language].clicks(totals.clicks)}</b>
          </p>
        </div>
      )}
      <Board appearance={appearance} host={host} board={totals.board} onPress={(dial) => task.press(dial)} />
      {host.shows("note") && (
        <div class={`note${won}`} part="note">
          <p>
            <b>{won ? text.done(totals.clicks) : text.tasks[task.kind]}</b>{" "}
            {won ? totals.clicks > 1 && text.fewer : locked.length > 0 ? text.bright : text.rule}
          </p>
        </div>
      )}
      <div class="actions" part="controls">
        <HistoryButtons scene={task} canRestart={totals.clicks > 0} />
      </div>
    </>
  );
}
