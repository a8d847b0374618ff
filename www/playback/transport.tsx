import type { VNode } from "preact";
import type { Host } from "../element/scene.js";
import { commonText } from "../text/common.js";
import { Button } from "../ui/button.js";
import { Icon, type IconName } from "../ui/icon.js";
import type { Session } from "./session.js";

interface TransportProps {
  session: Session;
  host: Host;
  /** The turn at which the demonstration begins. */
  from: number;
}

/** Play, pause, step, scrub and skip, for every demonstration. */
export function Transport({ session, host, from }: TransportProps): VNode {
  const text = commonText[host.language];
  const { player, game } = session;
  const { turn } = player.frame;
  const length = player.end - from;
  const playing = !player.paused && !player.caughtUp;
  const previous = Math.max(from, Math.ceil(player.position) - 1);
  const place = text.turnOf(turn - from, length);

  const play = (): void => {
    if (player.caughtUp) player.seek(from);
    player.runTo(player.end, (player.end - player.position) / length);
  };
  const control = (
    action: string,
    icon: IconName,
    label: string,
    disabled: boolean,
    act: () => void,
  ): VNode => (
    <Button
      action={action}
      look={action === "play" ? "primary" : undefined}
      label={label}
      disabled={disabled}
      onPress={() => {
        act();
        host.redraw();
      }}
    >
      <Icon name={icon} />
      {action === "play" && <span>{label}</span>}
    </Button>
  );
  const atStart = player.position <= from;
  return (
    <div class="transport" part="playback">
      {control("back-click", "backClick", text.backClick, atStart, () =>
        player.seek(game.frame(previous).chainStart),
      )}
      {control("back", "back", text.back, atStart, () => player.seek(previous))}
      {playing
        ? control("play", "pause", text.pause, false, () => player.pause())
        : control(
            "play",
            player.caughtUp ? "again" : "play",
            player.caughtUp ? text.playAgain : text.play,
            false,
            play,
          )}
      {control("step", "step", text.step, player.caughtUp, () => player.step((frame) => frame.turn + 1))}
      {control("step-click", "stepClick", text.stepClick, player.caughtUp, () =>
        player.step((frame) => frame.chainEnd),
      )}
      {control("skip", "skip", text.skip, player.caughtUp, () => player.skip())}
      <div class="scrub">
        <input
          type="range"
          aria-label={text.position}
          aria-valuetext={place}
          max={length}
          value={turn - from}
          style={{ "--filled": (player.position - from) / length }}
          onInput={(event) => {
            player.seek(from + event.currentTarget.valueAsNumber);
            host.redraw();
          }}
        />
        <span
          style={{
            minWidth: `${text.turnOf(length, length).length * (host.language === "zh" ? 0.66 : 0.52)}em`,
          }}
        >
          {place}
        </span>
      </div>
    </div>
  );
}
