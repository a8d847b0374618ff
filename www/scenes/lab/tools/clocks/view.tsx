import type { VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { Long } from "../../../../parts/controls/figures.js";
import { clicksOf } from "../../../../parts/scene/board-attributes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { inverseOn } from "../../shared/identities.js";
import { Scramble } from "../../shared/presets.js";
import { FACE, layClock } from "./layout.js";
import { Clocks } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

function Clock({ place, modulus, of }: { place: string; modulus: string; of: string }): VNode {
  const { hand, ticks } = layClock(place, modulus);
  return (
    <div class="clock">
      <svg viewBox="-11 -11 22 22" aria-hidden="true">
        <circle r={FACE.radius} />
        {ticks.map((tick) => (
          <path
            key={tick}
            d={`M0-${FACE.radius}v${tick ? FACE.tick : FACE.zero}`}
            transform={`rotate(${tick})`}
          />
        ))}
        <path class="mirrored" d={`M0 0V-${FACE.mirrored}`} style={{ rotate: `${-hand}deg` }} />
        <path class="hand" d={`M0 0V-${FACE.hand}`} style={{ rotate: `${hand}deg` }} />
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

export const code: ToolCode<Clocks> = {
  make: Clocks,
  picture: () => import("./picture.js"),
  styles,
  needsGroup: true,
  actions: Scramble,

  panel(tool) {
    const { bench, hands } = tool;
    const text = textOf(bench);
    const isHome = bench.inverse.total === 0;
    return (
      <>
        <div class="clocks">
          {hands?.moduli.map((modulus, index) => (
            <Clock key={index} place={hands.coordinates[index] ?? "0"} modulus={modulus} of={text.of} />
          ))}
        </div>
        <div class="row">
          <Button action="identity" onPress={() => tool.playIdentity()}>
            {benchText(bench).identity}
          </Button>
          <Button
            action="inverse"
            disabled={isHome}
            onPress={() => bench.demonstrate("inverse", inverseOn(bench))}
          >
            {benchText(bench).inverse}
          </Button>
          <Button
            action="mirror"
            disabled={isHome}
            onPress={() => bench.setClicks(clicksOf(bench.inverse.counts))}
          >
            {text.mirror}
          </Button>
        </div>
      </>
    );
  },
  note: ({ bench }) => textOf(bench).clocksNote,
};
