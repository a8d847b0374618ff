import { nameOf } from "../../../parts/board/geometry.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned } from "../../../parts/controls/figures.js";
import { Failure } from "../../../parts/controls/panel.js";
import { CycleNote } from "../parts.js";
import type { ToolMaker } from "../tool.js";

const WAVE_SECONDS = 0.3;
const LONGEST_AVALANCHE_SECONDS = 2.4;

/** One element as click counts, as a recurrent pile that topples, and as a tree of arrows. */
export const views: ToolMaker = (lab) => {
  const { session } = lab;
  const { game, player, setup } = session;
  /** The board before the latest click on screen, and that click. */
  let latest = { board: setup.start, dial: "", begun: -1 };
  let waves: number[][][] = [];
  let seconds = Number.POSITIVE_INFINITY;
  let stale = true;

  const followBoard = (): void => {
    const { begun, turn } = player.frame;
    if (begun === latest.begun && !stale) return;
    const before = game.frame(begun === 0 ? 0 : game.frame(turn - 1).chainStart);
    const topples = begun === latest.begun + 1 && latest.begun >= 0 && !lab.host.reducedMotion;
    seconds = topples ? 0 : Number.POSITIVE_INFINITY;
    latest = {
      board: before.board,
      dial: begun === 0 || before.next === null ? "" : nameOf(setup, before.next),
      begun,
    };
    stale = false;
  };
  const wave = (): number =>
    Math.floor(seconds / Math.min(WAVE_SECONDS, LONGEST_AVALANCHE_SECONDS / waves.length));

  return {
    demonstrate: () => lab.startRun("clicks", 0),
    decorate: () => ({ tree: lab.acyclic }),
    changed() {
      stale = true;
    },
    advance(passed) {
      seconds += passed;
      followBoard();
      return wave() < waves.length;
    },
    panel() {
      const { text } = lab;
      if (!lab.acyclic) return <CycleNote lab={lab} />;
      followBoard();
      const avalanche = lab.answers.ask("avalanche", { board: latest.board }, latest.dial);
      waves = avalanche.value ?? waves.slice(-1);
      const pile = waves[wave()] ?? waves.at(-1);
      const press = (dial: number): void => void lab.press(dial);
      return (
        <>
          <div class="cards">
            <Captioned caption={text.countsView}>
              <CountTable
                counts={player.frame.made}
                columns={setup.columns}
                label={text.countsView}
                onPress={press}
              />
            </Captioned>
            {pile && (
              <Captioned caption={text.pileView}>
                <CountTable
                  counts={pile}
                  label={text.pileView}
                  shade={(chips) => `chips-${Math.min(4, Number(chips))}`}
                  onPress={press}
                />
              </Captioned>
            )}
          </div>
          <Failure error={avalanche.error} language={lab.host.language} />
          {!lab.presenting && <p class="say">{text.viewsNote}</p>}
        </>
      );
    },
  };
};
