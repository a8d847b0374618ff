import { playText } from "../text/play.js";
import type { Play } from "./play.js";

/** The line under the board, as a lead and the rest. A result waits until the last chain has `settled`. */
export function noteFor(play: Play, settled: boolean): [lead: string, rest: string] {
  const text = playText[play.host.language];
  const { totals, setup } = play.session;
  const { hint, rank } = play;

  if (hint && play.hintsGiven === 2 && hint.dial) {
    const name = hint.dial.join(",");
    return hint.winnable ? [text.tryDial(name), ""] : ["", text.takeBackThenTry(name)];
  }
  if (hint?.winnable) return [text.winnable, text.ways(hint.ways)];
  if (hint) {
    const marked = play.used.filter(({ index }) => hint.takeBack.includes(index));
    return [text.unwinnable, text.takeBack(marked.map(({ place }) => place.join(",")))];
  }

  if (settled && totals.status === "won") {
    const cheer = play.showingSolution ? text.solved : rank?.place === 1 ? text.perfect : text.won;
    return [cheer(totals.degrees), rank ? text.rank(rank) : ""];
  }
  if (settled && totals.status === "lost") {
    const lead = setup.target === null ? text.over : text.lost(setup.target - totals.degrees);
    return [lead, rank && !play.outOfClicks ? text.rank(rank) : text.tryAgain];
  }
  if (play.showingSolution) return [text.solving, ""];
  if (totals.clicks >= 3) return ["", text.takeOutTip];
  return [setup.target === null ? "" : text.goal(setup.target, setup.steps), text.rule];
}
