import type { Point } from "../../../../parts/board/geometry.js";
import type { Session } from "../../../../parts/playback/session.js";
import type { Watched } from "../../../../parts/workbench/tool.js";

const MOST_PICTURED = 12;
/** In cells: the room around a click's little board, and the radius of its dot. */
export const PADDING = 0.3;
export const DOT = 0.74;

/** Where each click falls, in the order in which they are made, if there are few enough to picture. */
export function sequenceOf({
  game,
  totals,
  player,
}: Watched | Session): { at: Point; isNow: boolean }[] | undefined {
  if (totals.clicks === 0 || totals.clicks > MOST_PICTURED) return undefined;
  return game.state().clicks.map(([row, column], index) => ({
    at: [column + 0.5, row + 0.5],
    isNow: index === player.frame.begun - 1 && !player.caughtUp,
  }));
}
