import type { Play } from "./state.js";
import { playText } from "./strings.js";

/** The line under the board, as a lead and the rest. A result waits until the last chain has `settled`. */
export function noteFor(play: Play, settled: boolean): [lead: string, rest: string] {
  const text = playText[play.host.language];
  const { totals, setup } = play.session;
  const { rank, coach, referee } = play;
  const { hint, advice } = coach;
  const isSolution = play.maker === "hint";
  if (coach.progress !== undefined) return [text.searching, `${Math.floor(coach.progress * 100)}%`];

  if (hint && coach.grade === 2 && hint.dial) {
    const name = hint.dial.join(",");
    return hint.winnable ? [text.tryDial(name), ""] : ["", text.takeBackThenTry(name)];
  }
  if (hint) {
    const [open, closed] = referee ? [text.topOpen, text.topClosed] : [text.winnable, text.unwinnable];
    const sure = advice?.proven ?? true;
    const names = play.used
      .filter(({ index }) => hint.takeBack.includes(index))
      .map(({ place }) => place.join(","));
    const takeBack = text.takeBack(names, hint.takeBack.length);
    if (advice && !advice.reachesTarget)
      return [text.outOfReach(advice.degrees, sure), hint.winnable ? text.stillOpen : takeBack];
    if (!hint.winnable) return [sure ? closed : text.noneFound, takeBack];
    return [open, setup.steps === null ? "" : text.ways(hint.ways, sure)];
  }
  if (referee && !(isSolution && !settled)) return referee.note(settled);

  const best = rank
    ? { degrees: rank.bestDegrees, proven: true }
    : totals.stepsLeft === 0
      ? coach.best
      : undefined;
  const isBest = best?.proven && best.degrees === totals.degrees;
  const against = [
    best && best.degrees > totals.degrees && text.best(best.degrees, best.proven),
    rank && text.rank(rank),
  ];
  const standing = against.filter(Boolean).join(" ");
  if (settled && totals.status === "won") {
    const cheer = isSolution ? text.solved : play.looking ? text.theyWin : isBest ? text.perfect : text.won;
    return [cheer(totals.degrees), standing];
  }
  if (settled && totals.status === "lost") {
    const lead = setup.target === null ? text.over : text.lost(setup.target - totals.degrees);
    return [lead, (!play.outOfClicks && (isBest ? text.noBetter : standing)) || text.tryAgain];
  }
  if (isSolution && !settled) return [play.solutionWins ? text.solving : text.solvingBest, ""];
  if (totals.clicks >= 3) return ["", text.takeOutTip];
  return [setup.target === null ? "" : text.goal(setup.target, setup.steps), text.rule];
}
