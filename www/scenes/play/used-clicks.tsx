import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialAt } from "../../parts/board/geometry.js";
import { LISTED_CLICKS, type Play, type UsedClick } from "./state.js";
import { playText } from "./strings.js";

interface UsedClicksProps {
  play: Play;
  /** How many of each dial's clicks came with the level. */
  given?: number[];
  /** What lies over the row. */
  cover?: VNode;
}

/** The board in small for each click, and a slot for each that is left. Its height never changes. */
export function UsedClicks({ play, given = [], cover }: UsedClicksProps): VNode {
  const text = playText[play.host.language];
  const { session, used, hand } = play;
  const { rows, columns, steps } = session.setup;
  const empty = steps === null ? 1 : Math.min(steps, LISTED_CLICKS) - used.length;
  const row = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (steps === null) row.current?.scrollTo(row.current.scrollWidth, 0);
  }, [steps, session.totals.clicks]);
  const left = [...given];
  const lookOf = ({ index, place }: UsedClick): string => {
    const dial = dialAt(session.setup, place);
    left[dial] = (left[dial] ?? 0) - 1;
    if (play.coach.hint?.takeBack.includes(index) || hand.lifted?.index === index) return "marked";
    return left[dial] >= 0 ? "given" : "";
  };
  const takeOut = (event: Event, index: number): void => {
    // The last button goes with its click, so the keyboard moves to the one before, or to Undo.
    const button = event.currentTarget as HTMLElement;
    if (index === session.totals.clicks - 1) {
      const undo = button.closest(".scene")?.querySelector<HTMLElement>("[data-action=undo]");
      ((button.previousElementSibling as HTMLElement | null) ?? undo)?.focus({ preventScroll: true });
    }
    play.takeOut(index);
  };
  return (
    <fieldset
      ref={row}
      class={steps === null ? "used endless" : "used"}
      part="clicks"
      aria-label={text.used}
      style={{ "--slots": Math.min(12, Math.max(10, steps ?? 0)), "--rows": rows, "--columns": columns }}
    >
      {used.map(({ index, place }, slot) => (
        <button
          key={slot}
          type="button"
          class={lookOf({ index, place })}
          data-click={index}
          data-once
          aria-label={text.takeOut(index, place.join(","))}
          onClick={(event) => takeOut(event, index)}
          onPointerEnter={(event) => event.pointerType === "mouse" && play.pointAt(place)}
          onPointerLeave={() => play.pointAt()}
        >
          <span style={{ "--row": place[0], "--column": place[1] }} />
        </button>
      ))}
      {Array.from({ length: empty }, (_, slot) => (
        <i key={`empty${slot}`} />
      ))}
      {cover}
    </fieldset>
  );
}
