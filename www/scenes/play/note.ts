import type { Session } from "../../parts/playback/session.js";
import type { Host } from "../../parts/scene/host.js";
import type { Hint, Place, Rank } from "../../wasm/engine.js";
import type { Coach } from "./coach.js";
import type { Hand } from "./hand.js";
import { playText } from "./strings.js";

type Note = [lead: string, rest: string];

/** What a level changes in a game. */
export interface Referee {
  /** The line under the board, where no hint is showing. */
  note(settled: boolean): Note;
  /** Whether the board on screen has earned every star. */
  readonly won: boolean;
  readonly name: string;
  /** Whether the clicks on the board are a result to send, and what went into it. */
  readonly hasResult: boolean;
  readonly effort: { moves: number; hinted: boolean; perfect?: boolean };
  /** Whether a click's outcome is shown before it is made. */
  readonly previews: boolean;
  /** Hears that a hint is asked for, and gives it if it needs no search. Its first may be to allow previews. */
  hint(): { hint?: Hint; grade: number } | undefined;
  /** Its own words for the hint that is showing. */
  explain(): Note | undefined;
  /** The deduction that the hint shows, whose dial is then the one in the ring. */
  readonly clue?: { dial: Place };
  /** Hears of each change to the clicks, an undo included. */
  follow(): void;
  /** Hears of each move that the player makes. */
  judge(): void;
}

/** How a game stands. */
interface Standing {
  host: Host;
  session: Session;
  coach: Coach;
  hand: Hand;
  referee?: Referee;
  rank?: Rank;
  locked: number[];
  maker?: "hint" | "link";
  refusal?: "spent" | "locked";
  looking: boolean;
  solutionWins: boolean;
  target: number | null;
  knowsOfOrder: boolean;
  teaches: boolean;
}

/** The line under the board, as a lead and the rest. A result waits until the last chain has `settled`. */
export function noteFor(play: Standing, settled: boolean): Note {
  const text = playText[play.host.language];
  const { totals, setup } = play.session;
  const { coach, referee, hand } = play;
  const isSolution = play.maker === "hint";
  const shown = hand.outlook ? text.outcomeShown : "";
  if (hand.lifted?.by === "drag") return [text.letGo, shown];
  if (hand.lifted && hand.aimed !== hand.lifted.dial && hand.canLand) return [text.onceMore, shown];
  if (hand.lifted)
    return [result(play)?.[0] ?? "", hand.lifted.by === "tap" ? text.liftedByTap : text.chooseDial];
  if (play.refusal === "locked") return [text.lockedDial, text.onlyBright];
  if (coach.progress !== undefined) return [text.searching, `${Math.floor(coach.progress * 100)}%`];
  if (coach.hint) return referee?.explain() ?? hintNote(play, coach.hint);
  if (referee && !(isSolution && !settled)) return referee.note(settled);

  const ended = settled && result(play);
  if (ended) return ended;
  if (isSolution && !settled) return [play.solutionWins ? text.solving : text.solvingBest, ""];
  const { target } = play;
  if (target !== null && target !== setup.target)
    return [text.noPlayReaches(setup.target ?? 0), text.aimAt(target)];
  if (totals.clicks >= 3 && play.maker !== "link")
    return [play.knowsOfOrder ? text.anyOrder : "", text.moveTip(hand.mustHold)];
  const goal = target === null ? "" : text.goal(target, setup.steps);
  return [goal, play.locked.length > 0 ? text.lockedRule : text.rule];
}

function result(play: Standing): Note | undefined {
  const text = playText[play.host.language];
  const { totals } = play.session;
  const { rank, coach, target } = play;
  if (totals.status === "playing" || play.referee) return undefined;
  const best = rank
    ? { degrees: rank.bestDegrees, proven: true }
    : totals.stepsLeft === 0
      ? coach.best
      : undefined;
  const isBest = best?.proven && best.degrees === totals.degrees;
  const against = [
    rank && !isBest && text.rank(rank),
    best && best.degrees > totals.degrees && text.best(best.degrees, best.proven),
  ];
  const standing = against.filter(Boolean).join(" ");
  if (target !== null && totals.degrees >= target) {
    const cheer =
      play.maker === "hint" ? text.solved : play.looking ? text.theyWin : isBest ? text.perfect : text.won;
    return [cheer(totals.degrees), standing];
  }
  const lead = target === null ? text.over : text.lost(target - totals.degrees);
  // The lesson of the first loss.
  if (play.teaches && play.knowsOfOrder && !play.refusal) return [lead, `${text.anyOrder} ${standing}`];
  return [lead, (!play.refusal && (isBest ? text.noBetter : standing)) || text.tryAgain(play.hand.mustHold)];
}

function hintNote({ coach, referee, session, host }: Standing, hint: Hint): Note {
  const text = playText[host.language];
  const { advice, reason } = coach;
  if (coach.grade === 2 && reason) {
    const { moved, gain, total, worth } = reason;
    if (moved !== undefined) return [text.moveThere, text.moveGives(gain, hint.takeBack.length - 1, total)];
    return [text.tryDial, worth > gain ? text.setsUp(gain, worth) : text.pays(gain, total)];
  }
  const [open, closed] = referee ? [text.topOpen, text.topClosed] : [text.winnable, text.unwinnable];
  const sure = advice?.proven ?? true;
  const takeBack = text.takeBack(hint.takeBack.length);
  if (advice && !advice.reachesTarget)
    return [text.outOfReach(advice.degrees, sure), hint.winnable ? text.stillOpen : takeBack];
  if (!hint.winnable) return [sure ? closed : text.noneFound, takeBack];
  return [open, session.setup.steps === null || coach.isFollowed ? "" : text.ways(hint.ways, sure)];
}

/** The note as it is read aloud, which also names what is only marked on screen. */
export function spokenNote(play: Standing, used: readonly { index: number; place: Place }[]): string {
  const { hint, grade, moved } = play.coach;
  const text = playText[play.host.language];
  const ring = play.referee?.clue?.dial ?? (grade === 2 && hint?.dial);
  const marked = used.filter(({ index }) => (grade === 2 ? index === moved : hint?.takeBack.includes(index)));
  const named = [
    marked.length > 0 && text.markedAre(marked.map(({ place }) => String(place))),
    ring && text.ringIs(String(ring)),
  ];
  return [...noteFor(play, true), ...named].filter(Boolean).join(" ");
}
