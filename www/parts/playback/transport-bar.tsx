import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Icon, type IconName } from "../controls/icon.js";
import { commonText } from "../language/common.js";
import { LANGUAGES } from "../language/language.js";
import type { PlaybackHost } from "./host.js";

/** Anything that can be played back. Places count from 0. */
export interface Timeline {
  position: number;
  length: number;
  playing: boolean;
  play(): void;
  pause(): void;
  seek(place: number): void;
  step(): void;
  skip(): void;
  /** Where there are longer strides, from click to click. */
  backClick?(): void;
  stepClick?(): void;
}

interface TransportBarProps {
  timeline: Timeline;
  host: PlaybackHost;
  placeName: (place: number, length: number) => string;
  /** Hears that a control has been used. */
  onSteer?: () => void;
}

/** Play, pause, step, scrub and skip. */
export function TransportBar({ timeline, host, placeName, onSteer }: TransportBarProps): VNode {
  const text = commonText[host.language];
  const [isWhole, setWhole] = useState(false);
  const { position, length, playing } = timeline;
  const [atStart, atEnd] = [position <= 0, position >= length];
  const place = placeName(Math.floor(position), length);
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
        onSteer?.();
        host.redraw();
      }}
    >
      <Icon name={icon} />
      {action === "play" && <span>{label}</span>}
    </Button>
  );
  return (
    <div class={isWhole ? "transport" : "transport brief"} part="playback">
      {timeline.backClick &&
        control("back-click", "backClick", text.backClick, atStart, () => timeline.backClick?.())}
      {control("back", "back", text.back, atStart, () => timeline.seek(Math.max(0, Math.ceil(position) - 1)))}
      {playing
        ? control("play", "pause", text.pause, false, () => timeline.pause())
        : control("play", atEnd ? "again" : "play", atEnd ? text.playAgain : text.play, false, () =>
            timeline.play(),
          )}
      {control("step", "step", text.step, atEnd, () => timeline.step())}
      {timeline.stepClick &&
        control("step-click", "stepClick", text.stepClick, atEnd, () => timeline.stepClick?.())}
      {control("skip", "skip", text.skip, atEnd, () => timeline.skip())}
      <div class="scrub">
        <input
          type="range"
          aria-label={text.position}
          aria-valuetext={place}
          max={length}
          value={Math.floor(position)}
          style={{ "--filled": position / length }}
          onInput={(event) => {
            timeline.seek(event.currentTarget.valueAsNumber);
            onSteer?.();
            host.redraw();
          }}
        />
        <span
          style={{
            minWidth: `${placeName(length, length).length * LANGUAGES[host.language].width}em`,
          }}
        >
          {place}
        </span>
      </div>
      <Button
        action="more"
        look="quiet"
        label={text.more}
        expanded={isWhole}
        onPress={() => setWhole(!isWhole)}
      >
        ⋯
      </Button>
    </div>
  );
}
