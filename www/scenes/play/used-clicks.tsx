import type { VNode } from "preact";
import type { Play } from "./state.js";
import { playText } from "./strings.js";

/** A little picture of where each click fell, and a slot for each that is left. */
export function UsedClicks({ play }: { play: Play }): VNode {
  const text = playText[play.host.language];
  const { session, used, hand } = play;
  const { rows, columns, steps } = session.setup;
  const empty = Math.max(0, Math.min(session.totals.stepsLeft ?? 0, 20 - used.length));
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
      class="used"
      part="clicks"
      aria-label={text.used}
      style={{ "--slots": Math.min(12, Math.max(10, steps ?? 0)), "--rows": rows, "--columns": columns }}
    >
      {used.map(({ index, place }, slot) => (
        <button
          key={slot}
          type="button"
          class={
            play.coach.hint?.takeBack.includes(index) || hand.lifted?.index === index ? "marked" : undefined
          }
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
    </fieldset>
  );
}
