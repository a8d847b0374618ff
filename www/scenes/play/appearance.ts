import type { Appearance } from "../../parts/board/appearance.js";
import { dialAt } from "../../parts/board/geometry.js";
import { drawChain, drawMove } from "./marks.js";
import type { Play } from "./state.js";

/** The board as it stands, or as it would with the click that is being carried. */
export function appearanceOf(play: Play): Appearance {
  const { session, coach, hand, counts, used } = play;
  const { setup, player } = session;
  const { lifted, aimed, outlook } = hand;
  const suggested = coach.grade === 2 && coach.hint?.dial ? dialAt(setup, coach.hint.dial) : undefined;
  const placeOf = (index?: number): number[] =>
    used.flatMap((click) => (click.index === index ? dialAt(setup, click.place) : []));
  const appearance: Appearance = {
    ...session.appearance(),
    badges: play.maker === "hint" ? player.frame.made : counts,
    marked: coach.hint?.takeBack.flatMap(placeOf),
    ringed: [suggested, play.pointedAt].filter((dial) => dial !== undefined),
    dimmed: play.locked,
    celebration: play.celebration.progress,
  };
  if (lifted) {
    const to = hand.canLand && aimed !== undefined ? aimed : lifted.dial;
    const badges = counts.map((count, dial) => count - Number(dial === lifted.dial));
    return {
      ...appearance,
      directions: outlook?.directions ?? appearance.directions,
      badges,
      aimed: to,
      over: (pen) => drawMove(pen, setup, lifted.dial, to, (badges[to] ?? 0) + 1),
    };
  }
  const [from] = placeOf(coach.moved);
  const chain = player.caughtUp ? outlook?.trail : undefined;
  return {
    ...appearance,
    aimed: chain || hand.aimedBy === "hold" || (player.caughtUp && counts[aimed ?? -1]) ? aimed : undefined,
    over(pen) {
      if (chain) drawChain(pen, setup, chain);
      if (from !== undefined && suggested !== undefined) drawMove(pen, setup, from, suggested);
    },
  };
}
