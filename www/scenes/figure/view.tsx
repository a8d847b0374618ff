import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { dialAt } from "../../parts/board/geometry.js";
import { CountTable } from "../../parts/controls/count-table.js";
import { Failure } from "../../parts/controls/panel.js";
import { sceneCode } from "../../parts/scene/kind.js";
import { Figure } from "./state.js";
import { tableNames } from "./strings.js";
import styles from "./styles.css";

export const code = sceneCode({
  open: (description, host) => new Figure(description, host),
  view,
  styles: [styles],
});

function view(figure: Figure): VNode {
  const { host, type, session } = figure;
  const { setup, totals, player } = session;
  if (type === "board" || type === "tree") {
    const cycle = totals.clicks === 0 ? setup.cycles.flat().map((place) => dialAt(setup, place)) : undefined;
    const marks = type === "tree" ? { tree: true } : { badges: player.frame.made };
    const picture = { ...setup, directions: player.frame.directions, cycle, ...marks };
    return <Board picture={picture} host={host} board={totals.board} />;
  }
  const { value, error } = figure.table;
  return value ? (
    <CountTable counts={value} label={tableNames[host.language][type]} />
  ) : (
    <Failure error={error} language={host.language} />
  );
}
