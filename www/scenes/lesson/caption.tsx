import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Any smaller could not be read from the back of a room, so the rest scrolls. */
const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7];
/** More cannot fit on a screen at any of them. */
const MOST_LETTERS = 2500;

/** A step's words. A clicker cannot scroll, so a projected step shrinks to fit, whatever the fonts and its length. */
export function Caption({ words, children }: { words: string; children: ComponentChildren }): VNode {
  const caption = useRef<HTMLDivElement>(null);
  const fit = (from?: number): void => {
    const scene = caption.current?.parentElement;
    // The styles set `--projected` only where the step has a screen's height to keep to.
    if (!scene || !getComputedStyle(scene).getPropertyValue("--projected")) return;
    const parts = [...scene.querySelectorAll(".caption, .panel")];
    const largest = from ?? Number(scene.style.getPropertyValue("--fit") || 1);
    const fitsAt = (scale: number): boolean => {
      scene.style.setProperty("--fit", String(scale));
      return parts.every(
        (part) => part.scrollHeight <= part.clientHeight + 1 && part.scrollWidth <= part.clientWidth + 1,
      );
    };
    // Each try lays the words out again, so pages of them are given up on early.
    const isHopeless = words.length > MOST_LETTERS;
    (isHopeless ? SCALES.slice(-1) : SCALES.filter((scale) => scale <= largest)).some(fitsAt);
  };
  useLayoutEffect(() => {
    fit(1);
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => fit(1)));
    resizes.observe(caption.current?.closest(".root") as Element);
    return () => resizes.disconnect();
  }, [words]);
  // Within a step it only shrinks, so that the words do not jump about as figures change.
  useLayoutEffect(() => fit());
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long caption scrolls, so keyboards must reach it
    <div class="caption" part="caption" tabIndex={0} ref={caption}>
      {children}
    </div>
  );
}
