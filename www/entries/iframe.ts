import type { TenStepsElement } from "../element/api.js";
import { keyOf } from "../parts/controls/keys.js";
import { isForeignFrom } from "../parts/storage/additions.js";

/** The address may not ask for storage or a site, and the frame decides the fit. */
const WITHHELD = ["save", "site", "fill", "page"];
const definition = customElements.get("ten-steps") as { observedAttributes?: string[] } | undefined;
const OPTIONS = definition?.observedAttributes?.filter((name) => !WITHHELD.includes(name)) ?? [];
/** With the `keyCode` that each has on an American keyboard, which is what slides listen for. */
const SLIDE_KEYS: Record<string, number> = {
  PageUp: 33,
  PageDown: 34,
  ArrowLeft: 37,
  ArrowRight: 39,
  ArrowUp: 38,
  ArrowDown: 40,
  " ": 32,
  Home: 36,
  End: 35,
  Escape: 27,
  ".": 190,
  b: 66,
};

/** What reveal.js does for these with Shift, which its `triggerKey` cannot carry. */
const WITH_SHIFT: Record<string, object> = {
  " ": { method: "prev" },
  ArrowLeft: { method: "triggerKey", args: [36] },
  ArrowRight: { method: "triggerKey", args: [35] },
};

/** The least room in which each layout fits. A smaller frame scales everything down. */
const LEAST_WIDE = [568, 330] as const;
const LEAST_TALL = [280, 590] as const;

const element = document.querySelector("ten-steps") as TenStepsElement;
let reportedHeight = 0;
/** After a tap, the space bar is meant for the slides and not for the button that was tapped. */
let tapped = false;

/** The messages hold nothing private, and any site may be the host. */
function tellHost(message: unknown): void {
  if (parent !== window) parent.postMessage(message, "*");
}

function readAddress(): void {
  const given = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  for (const name of OPTIONS) {
    const value = given.getAll(name).find((each) => !isForeignFrom(name, each));
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  document.documentElement.lang = given.get("lang") || navigator.language;
  void fit();
}

/** Lays the element out in a larger box, and scales that to the frame. CSS `zoom` would need Firefox 126. */
function shrink(scale: number): void {
  const side = `${100 / scale}%`;
  element.style.cssText =
    scale < 1 ? `width:${side};height:${side};transform:scale(${scale});transform-origin:0 0` : "";
}

/** Measures the height that the width calls for, and shrinks into the frame if that is less. */
async function fit(): Promise<void> {
  element.removeAttribute("fill");
  shrink(1);
  await element.ready.catch(() => {});
  const height = Math.ceil(element.getBoundingClientRect().height);
  if (height > innerHeight + 1) {
    const [leastWidth, leastHeight] = innerWidth > innerHeight * 1.15 ? LEAST_WIDE : LEAST_TALL;
    if (!element.shadowRoot?.querySelector(".still"))
      shrink(Math.min(1, innerWidth / leastWidth, innerHeight / leastHeight));
    element.setAttribute("fill", "");
  }
  if (height !== reportedHeight) tellHost({ type: "ten-steps-height", height });
  reportedHeight = height;
}

readAddress();
addEventListener("hashchange", readAddress);
addEventListener("resize", fit);
element.addEventListener("ten-steps-change", ({ detail }) => {
  tellHost({ type: "ten-steps-change", state: detail });
  void fit();
});

addEventListener(
  "pointerdown",
  () => {
    tapped = true;
  },
  { capture: true },
);

// Keys stop at a frame's edge, so those that the element left are passed on.
addEventListener("keydown", (event) => {
  const key = keyOf(event);
  const [keyCode, shiftKey] = [SLIDE_KEYS[key], event.shiftKey];
  tapped &&= key !== "Tab";
  const [target] = event.composedPath();
  const needsKey =
    key === " " && !tapped ? "input, textarea, select, button, summary" : "input, textarea, select";
  const usedByControl = !key.startsWith("Page") && target instanceof Element && target.matches(needsKey);
  if (event.defaultPrevented || usedByControl || !keyCode) return;
  if (key === " " && target instanceof HTMLButtonElement) event.preventDefault();
  tellHost({ type: "ten-steps-key", key: event.key === "B" ? "B" : key, keyCode, shiftKey });
  // reveal.js acts on this by itself.
  tellHost(JSON.stringify((shiftKey && WITH_SHIFT[key]) || { method: "triggerKey", args: [keyCode] }));
});
