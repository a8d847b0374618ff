import type { Appearance } from "../../parts/board/appearance.js";
import { dialAt } from "../../parts/board/geometry.js";
import type { Lab } from "./state.js";

export function pictureOf({ session, run, tool }: Lab): Appearance {
  const { setup, player } = session;
  return {
    ...session.appearance(run?.turn),
    badges: run && player.frame.pending,
    ghost: run?.marks,
    cycle: player.position === 0 ? setup.cycles.flat().map((place) => dialAt(setup, place)) : undefined,
    ...tool.decorate?.(),
  };
}
