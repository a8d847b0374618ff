import type { VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { Long } from "../../../parts/controls/figures.js";
import { clicksOf } from "../../../parts/scene/board-attributes.js";
import type { Coordinates } from "../../../wasm/engine.js";
import { CycleNote } from "../panels/parts.js";
import { Opening } from "../tools/identity.js";
import { inRows, textOf } from "./parts.js";

const MOST_TICKS = 60;

/** One clock for each cyclic factor, showing the coordinates of the clicks on screen. */
export class Clocks extends Opening {
  private last?: Coordinates;

  /** On a large board the hands stay where they were until the answer comes. */
  get hands(): Coordinates | undefined {
    const { answers, session } = this.lab;
    this.last =
      answers.ask("coordinates", { counts: inRows(this.lab, session.player.frame.made) }).value ?? this.last;
    return this.last;
  }

  demonstrate(): void {
    this.lab.startRun("clicks", 0);
  }

  /** Puts the inverse in the place of the clicks. */
  mirror(): void {
    const { lab } = this;
    lab.remember();
    const clicks = clicksOf(lab.inverse.counts);
    lab.session.cutTo((game) => game.replace(clicks));
    lab.played();
  }
}

function Clock({ place, modulus, of }: { place: string; modulus: string; of: string }): VNode {
  const angle = Number((BigInt(place) * BigInt(36_000)) / BigInt(modulus)) / 100;
  const ticks = Number(modulus) <= MOST_TICKS ? Number(modulus) : 1;
  return (
    <div class="clock">
      <svg viewBox="-11 -11 22 22" aria-hidden="true">
        <circle r={10} />
        {Array.from({ length: ticks }, (_, tick) => (
          <path
            key={tick}
            d={`M0-10v${tick === 0 ? 3 : 1.4}`}
            transform={`rotate(${(360 * tick) / ticks})`}
          />
        ))}
        <path class="mirrored" d="M0 0V-8" style={{ rotate: `${-angle}deg` }} />
        <path class="hand" d="M0 0V-8.5" style={{ rotate: `${angle}deg` }} />
      </svg>
      <p class="stat">
        <b>
          <Long value={place} />
        </b>
        <span>
          {of} <Long value={modulus} />
        </span>
      </p>
    </div>
  );
}

export const clocksView = {
  panel(tool: Clocks): VNode {
    const { lab, hands } = tool;
    const text = textOf(lab);
    if (!lab.acyclic) return <CycleNote lab={lab} />;
    const isHome = lab.inverse.total === 0;
    return (
      <>
        <div class="clocks">
          {hands?.moduli.map((modulus, index) => (
            <Clock key={index} place={hands.coordinates[index] ?? "0"} modulus={modulus} of={text.of} />
          ))}
        </div>
        <div class="row">
          <Button action="identity" onPress={() => tool.playIdentity()}>
            {lab.text.identity}
          </Button>
          <Button action="inverse" disabled={isHome} onPress={() => tool.playInverse()}>
            {lab.text.inverse}
          </Button>
          <Button action="mirror" disabled={isHome} onPress={() => tool.mirror()}>
            {text.mirror}
          </Button>
        </div>
        {!lab.presenting && <p class="say">{text.clocksNote}</p>}
      </>
    );
  },
};
