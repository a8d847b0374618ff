import type { Appearance } from "../../parts/board/appearance.js";
import type { Duel, Side } from "./state.js";

export function appearanceOf({ inner }: Duel, { totals, counts }: Side): Appearance {
  const { rows, columns } = inner.session.setup;
  const directions = [...totals.board.replaceAll("/", "")].map((letter) => "URDL".indexOf(letter));
  return { rows, columns, directions, badges: counts, dimmed: inner.locked };
}
