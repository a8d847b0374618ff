import type { VNode } from "preact";
import { commonText } from "../language/common.js";
import type { PlaybackHost } from "./host.js";
import type { Session } from "./session.js";
import { type Timeline, TransportBar } from "./transport-bar.js";

interface TransportProps {
  session: Session;
  host: PlaybackHost;
  /** The turn at which the demonstration begins. */
  from: number;
  onSteer: () => void;
}

/** The playback of a board's demonstration. */
export function Transport({ session, host, from, onSteer }: TransportProps): VNode {
  const { player, game } = session;
  const length = player.end - from;
  const timeline: Timeline = {
    position: player.position - from,
    length,
    playing: !player.paused && !player.caughtUp,
    play() {
      if (player.caughtUp) player.seek(from);
      player.runTo(player.end, (player.end - player.position) / length);
    },
    pause: () => player.pause(),
    seek: (place) => player.seek(from + place),
    step: () => player.step((frame) => frame.turn + 1),
    skip: () => player.skip(),
    backClick: () => player.seek(game.frame(Math.max(from, Math.ceil(player.position) - 1)).chainStart),
    stepClick: () => player.step((frame) => frame.chainEnd),
  };
  return (
    <TransportBar
      onSteer={onSteer}
      timeline={timeline}
      host={host}
      placeName={commonText[host.language].turnOf}
    />
  );
}
