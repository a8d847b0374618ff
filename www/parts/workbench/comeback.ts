import type { Appearance } from "../board/appearance.js";
import { grouped } from "../language/language.js";
import { boardOf, type Picture, tableOf } from "../picture/parts.js";
import type { Session } from "../playback/session.js";
import type { Host } from "../scene/host.js";
import { total } from "./clicks.js";
import { type Demonstration, ringsOf } from "./demonstration.js";
import { benchText } from "./strings.js";

/** The picture of an identity or an inverse being played, beside the board that it must come back to. */
export function comebackOf(
  { session, host }: { session: Session; host: Host },
  demonstration: Demonstration,
  appearance: Appearance,
  laid: number,
): Picture {
  const { kind, marks = [], counts } = demonstration;
  const { frame, caughtUp } = session.player;
  const text = benchText({ host });
  const rings = ringsOf(session, demonstration);
  const left = total(frame.pending);
  const isSame = frame.directions.join() === marks.join();
  // Clicks that lead from the start back to it undo nothing.
  const role = kind === "inverse" && demonstration.clicks > 0 ? "inverse" : "identity";
  return {
    comeback: {
      live: boardOf(appearance, { marks, ...(rings && { rings, trail: [] }) }),
      table: tableOf(counts, session.setup.columns),
      isOver: caughtUp,
      laid,
      labels: [
        kind === "inverse" ? text.start : text.before,
        !caughtUp || isSame ? text[role] : " ",
        caughtUp ? text[isSame ? "same" : "different"] : text.leftOf(grouped(left), total(counts)),
      ],
    },
  };
}
