import { dialAt, nameOf, placeOf } from "../../parts/board/geometry.js";
import type { Grip } from "../../parts/board/gestures.js";
import type { Session } from "../../parts/playback/session.js";
import type { Host } from "../../parts/scene/host.js";
import type { Outlook } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import { playText } from "./strings.js";

interface Lifted {
  index: number;
  dial: number;
  by: "drag" | "key" | "tap";
}

/** The click that a player is about to make or to move. It changes nothing until it is dropped. */
export class Hand implements Grip {
  aimed?: number;
  lifted?: Lifted;
  /** What a click on the aimed dial would give, where one can be made and may be seen. */
  outlook?: Outlook;
  /** Whether one can be made there. */
  canLand = false;
  /** How the aimed dial was chosen, unless by hovering or dragging. */
  aimedBy?: "hold" | "key";

  constructor(
    private readonly session: Session,
    private readonly host: Host,
    private readonly onMove: (index: number, dial: number) => void,
    private readonly previews: () => boolean,
  ) {}

  /** In a post a swipe scrolls the page, so a finger's drag begins sideways or, with no clicks left, with a hold. */
  get mustHold(): boolean {
    return !this.host.ownsPage && matchMedia("(any-pointer: coarse)").matches;
  }

  get isCarrying(): boolean {
    return this.lifted !== undefined;
  }

  hold(dial: number): boolean {
    this.aim(dial);
    const isLook = !this.lifted && this.session.totals.stepsLeft !== 0;
    if (isLook) this.aimedBy = "hold";
    this.host.redrawSoon();
    return isLook;
  }

  aim(dial: number | undefined, aloud = false): void {
    if (dial === this.aimed) return;
    [this.aimed, this.aimedBy] = [dial, aloud ? "key" : undefined];
    this.lookAhead();
    const { outlook, lifted, host, session } = this;
    const text = playText[host.language];
    if (!aloud || !outlook || dial === undefined) host.redrawSoon();
    else if (lifted) host.say(text.wouldMove(nameOf(session.setup, dial), outlook.degrees, outlook.gain));
    else host.say(text.wouldTurn(outlook.trail.length, outlook.gain));
  }

  lift(dial: number, by: Lifted["by"]): boolean {
    const { game, setup, player } = this.session;
    let [index, made] = [-1, 0];
    for (const [row, column, times = 1] of game.state().clicks) {
      made += times;
      if (dialAt(setup, [row, column]) === dial) index = made - 1;
    }
    if (index < 0) return false;
    [this.lifted, this.aimed] = [{ index, dial, by }, dial];
    player.settle();
    player.fadeFrom(undefined);
    this.lookAhead();
    if (by === "drag") this.host.redrawSoon();
    else this.host.say(playText[this.host.language].lifted(nameOf(setup, dial)));
    return true;
  }

  drop(dial?: number): void {
    const { lifted } = this;
    if (!lifted) return;
    this.aimed = dial ?? this.aimed;
    this.lookAhead();
    const isMove = dial !== undefined && dial !== lifted.dial && this.canLand;
    this.empty();
    if (isMove) this.onMove(lifted.index, dial);
    else this.host.say(playText[this.host.language].putBack);
  }

  /** After the game has changed. */
  empty(): void {
    if (this.lifted) this.lifted = this.aimed = undefined;
    this.lookAhead();
  }

  private lookAhead(): void {
    const { aimed, lifted } = this;
    const { game, setup } = this.session;
    // The engine refuses a locked dial, and a click past the limit.
    const outlook =
      aimed === undefined
        ? undefined
        : answerOf(() => game.outlook(...placeOf(setup, aimed), lifted?.index)).value;
    [this.canLand, this.outlook] = [outlook !== undefined, this.previews() ? outlook : undefined];
  }
}
