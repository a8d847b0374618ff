import { keyOf } from "../controls/keys.js";

const HOLD_MILLISECONDS = 180;
/** A drag may begin with a moment's rest, so on a dial that has a click a hold takes longer. */
const HOLD_A_CLICK_MILLISECONDS = 380;
/** A tap may wander this far, even onto the next dial. */
const SLOP_PIXELS = 10;

/** What a board needs in order to look ahead and to carry a click. */
export interface Grip {
  readonly isCarrying: boolean;
  /** The dial under the pointer or the focus, if any. */
  aim(dial: number | undefined, aloud?: boolean): void;
  /** Says whether holding a dial is a look at its click, which sliding off then cancels. */
  hold(dial: number): boolean;
  /** Picks up a click from a dial, and says whether it had one. */
  lift(dial: number, by: "drag" | "key"): boolean;
  /** With no dial, puts it back. */
  drop(dial?: number): void;
}

interface Target {
  grip?: Grip;
  press?(dial: number): void;
}

interface Touch {
  dial: number;
  from: PointerEvent;
  /** After either of these a browser makes no click of a touch. */
  isHeld?: boolean;
  hasWandered?: boolean;
  isLook?: boolean;
  hasLeft?: boolean;
}

/** Hovering, holding and dragging on the dials. A plain tap is left to its button. Returns the remover. */
export function bindGestures(dials: HTMLElement, current: () => Target): () => void {
  const listeners = new AbortController();
  let touch: Touch | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let handledAt = Number.NEGATIVE_INFINITY;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    hear: (event: HTMLElementEventMap[Type], grip: Grip) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      const { grip } = current();
      if (grip) hear(event, grip);
    };
    dials.addEventListener(type, listener, { capture: true, passive: false, signal: listeners.signal });
  };
  // The browser is asked, since only it knows how the page has turned or zoomed the board.
  const under = ({ clientX, clientY }: PointerEvent): number | undefined => {
    const hits = (dials.getRootNode() as ShadowRoot).elementsFromPoint(clientX, clientY);
    const dial = [...dials.children].findIndex((button) => hits.includes(button));
    return dial < 0 ? undefined : dial;
  };
  /** A swipe is the page's once it has left its dial with nothing in hand. Until then it may be a tap. */
  const keep = (event: Event, grip: Grip): unknown =>
    touch && (!touch.hasLeft || touch.isHeld || grip.isCarrying) && event.stopPropagation();
  const focused = ({ target }: Event): number => [...dials.children].indexOf(target as Element);
  const end = (): Touch | undefined => {
    const ended = touch;
    clearTimeout(timer);
    touch = undefined;
    return ended;
  };

  on("pointerdown", (event, grip) => {
    const dial = under(event);
    if (!event.isPrimary || event.button !== 0 || dial === undefined) return;
    end();
    const begun: Touch = { dial, from: event };
    [touch, handledAt] = [begun, Number.NEGATIVE_INFINITY];
    timer = setTimeout(
      () => {
        begun.isHeld = event.pointerType !== "mouse";
        begun.isLook = grip.hold(dial);
      },
      dials.children[dial]?.matches("[data-clicked]") ? HOLD_A_CLICK_MILLISECONDS : HOLD_MILLISECONDS,
    );
  });
  on("pointermove", (event, grip) => {
    if (!event.isPrimary) return;
    const dial = under(event);
    if (touch && event.buttons === 0 && event.pointerType === "mouse") end();
    if (!touch) return void (event.pointerType !== "touch" && grip.aim(dial));
    const { clientX, clientY, pointerId } = touch.from;
    if (!touch.hasLeft && Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP_PIXELS) {
      touch.hasWandered = event.pointerType !== "mouse";
      touch.hasLeft = dial !== touch.dial;
      clearTimeout(timer);
      if (touch.hasLeft && !touch.isLook && (grip.isCarrying || grip.lift(touch.dial, "drag")))
        dials.setPointerCapture(pointerId);
    }
    keep(event, grip);
    if (!touch.hasLeft) return;
    grip.aim(grip.isCarrying ? dial : undefined);
  });
  on("pointerup", (event, grip) => {
    if (!event.isPrimary) return;
    const ended = end();
    if (ended && (ended.hasLeft || ended.isHeld || ended.hasWandered)) {
      handledAt = event.timeStamp;
      if (ended.hasLeft) grip.drop(under(event));
      else current().press?.(ended.dial);
    }
    if ((event.pointerType === "touch" || ended?.isLook) && !grip.isCarrying) grip.aim(undefined);
  });
  on("pointercancel", (_, grip) => {
    if (end()?.hasLeft) grip.drop();
    if (!grip.isCarrying) grip.aim(undefined);
  });
  on("pointerleave", (event, grip) => {
    if (event.target === dials && event.pointerType !== "touch" && !grip.isCarrying) grip.aim(undefined);
  });
  on("click", (event) => event.detail > 0 && event.timeStamp - handledAt < 500 && event.stopPropagation());
  // In a post a swipe scrolls, unless it begins with a hold.
  on("touchmove", (event) => touch?.isHeld && event.cancelable && event.preventDefault());
  on("touchmove", keep);
  on("contextmenu", (event) => touch?.isHeld && event.preventDefault());

  on(
    "focusin",
    (event, grip) => (event.target as Element).matches(":focus-visible") && grip.aim(focused(event), true),
  );
  on("focusout", (_, grip) => touch || grip.isCarrying || grip.aim(undefined));
  on("keydown", (event, grip) => {
    const key = event.ctrlKey || event.metaKey || event.altKey ? "" : keyOf(event);
    if (grip.isCarrying && (key === "Escape" || key === "m"))
      grip.drop(key === "m" ? focused(event) : undefined);
    else if (key !== "m" || !grip.lift(focused(event), "key")) return;
    event.preventDefault();
    event.stopPropagation();
  });
  return () => {
    end();
    listeners.abort();
  };
}
