import { dialAt } from "../../parts/board/geometry.js";
import type { Picture } from "../../parts/board/picture.js";
import type { Lab } from "./state.js";

export function pictureOf({ session, run, tool }: Lab): Picture {
  const { setup, player } = session;
  return {
    ...session.picture(run?.turn),
    badges: run && player.frame.pending,
    ghost: run?.marks,
    cycle: player.position === 0 ? setup.cycles.flat().map((place) => dialAt(setup, place)) : undefined,
    ...tool.decorate?.(),
  };
}
