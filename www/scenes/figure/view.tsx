import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { extent, nameOf } from "../../parts/board/geometry.js";
import { CountTable } from "../../parts/controls/count-table.js";
import { Failure } from "../../parts/controls/panel.js";
import { commonText } from "../../parts/language/common.js";
import { sceneCode } from "../../parts/scene/kind.js";
import goalStyles from "../../parts/workbench/goal.css";
import { decorationsOf, Goal } from "../../parts/workbench/goal.js";
import { boardShown, tableShown } from "./shown.js";
import { Figure } from "./state.js";
import { tableNames } from "./strings.js";
import styles from "./styles.css";

export const code = sceneCode({
  open: (description, host) => new Figure(description, host),
  view,
  styles: [goalStyles, styles],
});

function view(figure: Figure): VNode {
  const { host, film, search } = figure;
  const text = commonText[host.language];
  return (
    <>
      {film ? filmView(figure, film) : picture(figure)}
      {search && (
        <p class="searching">{search === "running" ? text.loading : tableNames[host.language].unproven}</p>
      )}
      {figure.canPlay && host.shows("playback") && (
        <button
          type="button"
          class="tap"
          data-action="play"
          aria-label={film ? text.stop : text.play}
          onClick={() => figure.toggle()}
        />
      )}
    </>
  );
}

function filmView({ host }: Figure, { session, from, demonstration }: NonNullable<Figure["film"]>): VNode {
  const { pending, board } = session.player.frame;
  const decorations = demonstration ? decorationsOf(session, demonstration) : { badges: pending };
  return (
    <Board
      appearance={{ ...session.appearance(from), fading: undefined, ...decorations }}
      host={host}
      board={board}
    >
      {demonstration && !host.isTiny && <Goal session={session} demonstration={demonstration} host={host} />}
    </Board>
  );
}

function picture(figure: Figure): VNode {
  const { host, session } = figure;
  const { setup, totals } = session;
  const appearance = boardShown(figure);
  if (appearance) return <Board appearance={appearance} host={host} board={totals.board} />;
  const { value, error } = tableShown(figure);
  if (error) return <Failure error={error} language={host.language} />;
  const [across, high] = extent(setup);
  return (
    <div class="stage" style={{ "--across": across, "--high": high }}>
      {value && (
        <CountTable
          counts={value.cells}
          columns={setup.columns}
          label={value.name}
          shade={value.arrows ? (cell) => (cell ? "high" : "zero") : undefined}
          arrows={value.arrows}
          lit={value.cells.map((_, dial) => host.highlighted.includes(nameOf(setup, dial)))}
        />
      )}
    </div>
  );
}
