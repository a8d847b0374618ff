import { grouped } from "../../parts/language/language.js";
import type { Host } from "../../parts/scene/host.js";
import type { EuclidMove, EuclidPlayer, EuclidState } from "../../wasm/engine.js";
import { euclidText } from "./strings.js";

const LONGEST_SHOWN = 40;

/** A number in groups of digits. One of hundreds of digits is its two ends, with a count of those between. */
export function abridged(number: string): string {
  if (number.length <= LONGEST_SHOWN) return number.length > 4 ? grouped(number) : number;
  return `${number.slice(0, 8)}…(${number.length - 14})…${number.slice(-6)}`;
}

export function sumOf({ larger, smaller, difference }: EuclidMove): string {
  return `${abridged(larger)} − ${abridged(smaller)} = ${abridged(difference)}`;
}

/** Who has moved and who is to move, or who has won. */
export function statusOf(
  {
    state,
    setup,
    host,
    playedOut,
  }: { state: EuclidState; setup: { opponent: string }; host: Host; playedOut: boolean },
  moves: EuclidMove[],
): [lead: string, rest: string] {
  const text = euclidText[host.language];
  const who = (player: EuclidPlayer): "you" | "computer" | EuclidPlayer =>
    setup.opponent === "person" || playedOut
      ? player
      : (player === "A") === (setup.opponent === "computer")
        ? "you"
        : "computer";
  const last = moves.at(-1);
  const wrote = last ? text.wrote(text.names[who(last.player)], sumOf(last)) : "";
  if (moves.length === state.length) return [text.wins[who(state.winner)], `${wrote} ${text.noneLeft}`];
  return [text.turns[who(last?.player === "A" ? "B" : "A")], wrote || text.rule];
}
