import type { ComponentChildren } from "preact";
import { Board } from "../../../parts/board/board.js";
import { dialAt, nameOf, placeOf } from "../../../parts/board/geometry.js";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned } from "../../../parts/controls/figures.js";
import { Player } from "../../../parts/playback/player.js";
import { inAttribute, readDials } from "../../../parts/scene/attributes.js";
import { type ClickList, type Game, runtime } from "../../../wasm/runtime.js";
import type { Lab } from "../state.js";
import type { Tool, ToolMaker } from "../tool.js";

/** A second board from the same start, whose playback keeps in step with the first. */
class Twin {
  readonly game: Game;
  private readonly player: Player;

  constructor(private readonly lab: Lab) {
    this.game = new runtime.Game({ start: lab.session.setup.start });
    this.player = new Player(this.game, lab.host);
    this.player.steady = true;
  }

  set(clicks: ClickList): void {
    this.game.replace(clicks);
    this.player.settle();
  }

  stage(first: ComponentChildren, captions: [string, string]): ComponentChildren {
    const { session, host } = this.lab;
    this.keepInStep();
    const picture = {
      ...session.setup,
      ...this.player.motion(),
      fading: undefined,
      badges: this.player.frame.pending,
    };
    return (
      <div class="pair">
        <Captioned caption={captions[0]}>{first}</Captioned>
        <Captioned caption={captions[1]}>
          <Board picture={picture} host={host} board={this.player.frame.board} />
        </Captioned>
      </div>
    );
  }

  /** Both odometers, and once both have finished, how they compare. */
  panel(waiting: string): ComponentChildren {
    const { session, text } = this.lab;
    this.keepInStep();
    const [first, second] = [session.player.frame, this.player.frame];
    const sameTurns = first.odometer.join() === second.odometer.join();
    const verdict =
      first.board !== second.board ? text.differentEnd : sameTurns ? text.sameEnd : text.sameBoard;
    const finished = session.player.caughtUp && first.turn > 0;
    return (
      <>
        <div class="cards">
          {[first, second].map(({ odometer }, side) => (
            <Captioned key={side} caption={text.odometer}>
              <CountTable
                counts={odometer}
                columns={session.setup.columns}
                label={`${text.odometer} ${side + 1}`}
              />
            </Captioned>
          ))}
        </div>
        <p class={finished ? "say good" : "say"}>{finished ? verdict : waiting}</p>
      </>
    );
  }

  private keepInStep(): void {
    const { position, end, caughtUp } = this.lab.session.player;
    this.player.moveTo(caughtUp ? this.player.end : (position * this.player.end) / end);
  }
}

/** The same clicks in two orders. */
export const compare: ToolMaker = (lab, attributes) => {
  const { session } = lab;
  const twin = new Twin(lab);
  const runs = (): string[] => session.game.clicksText().split(" ");
  const replay = (): void => lab.startRun("clicks", 0);
  const reverse = (): void => twin.set(runs().reverse().join(" "));
  const shuffle = (): void => {
    const ranked = runs().map((run) => ({ run, rank: Math.random() }));
    twin.set(
      ranked
        .sort((a, b) => a.rank - b.rank)
        .map(({ run }) => run)
        .join(" "),
    );
    replay();
    lab.host.redraw();
  };
  if (attributes.versus === undefined) reverse();
  else inAttribute("versus", () => twin.set(attributes.versus ?? ""));
  if (!lab.presenting) replay();

  return {
    demonstrate: replay,
    describe: () => ({ ...(session.totals.clicks > 0 && { versus: twin.game.clicksText() }) }),
    dispose: () => twin.game.free(),
    changed(change) {
      reverse();
      if (change === "click") replay();
    },
    press(dial) {
      session.player.skip();
      return session.click(dial);
    },
    stage(board) {
      const orders: [string, string] = [session.game.clicksText(), twin.game.clicksText()];
      const legible = orders.every((order) => order && order.length <= 40);
      return twin.stage(board, legible ? orders : [lab.text.firstOrder, lab.text.secondOrder]);
    },
    panel: () => [
      twin.panel(lab.presenting ? "" : lab.text.compareNote),
      !lab.presenting && (
        <Button key="shuffle" action="shuffle" disabled={session.totals.clicks < 2} onPress={shuffle}>
          {lab.text.shuffle}
        </Button>
      ),
    ],
  };
};

/** Four clicks on one dial, beside one on each of its neighbours. */
export const four: ToolMaker = (lab, attributes): Tool => {
  const { session } = lab;
  const { setup, game } = session;
  const twin = new Twin(lab);
  let [chosen = dialAt(setup, [setup.rows >> 1, setup.columns >> 1])] = readDials(
    "cells",
    attributes.cells,
    setup.size,
  );

  const show = (): void => {
    session.replace(Array(4).fill(placeOf(setup, chosen)));
    twin.set(game.neighbours(...placeOf(setup, chosen)));
    lab.startRun("clicks", 0);
  };
  const earlier = game.clicksText();
  show();
  return {
    leave() {
      session.extend(() => game.replace(earlier));
      session.player.settle();
    },
    describe: () => ({ cells: nameOf(setup, chosen) }),
    dispose: () => twin.game.free(),
    // After an undo there is no pair to show, so the second board only mirrors the first.
    changed: () => twin.set(game.clicksText()),
    press(dial) {
      chosen = dial;
      show();
      lab.host.redraw();
      return null;
    },
    stage: (board) =>
      twin.stage(board, lab.run ? [lab.text.fourClicks(nameOf(setup, chosen)), lab.text.oneEach] : ["", ""]),
    panel: () => twin.panel(lab.presenting ? "" : lab.text.fourNote),
  };
};
