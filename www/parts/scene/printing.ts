let isAnnounced = false;
let isOnPaper = false;
const watchers = new Set<() => void>();
let medium: MediaQueryList | undefined;

/** Whether what is drawn goes on paper. It holds also for an element that is made for the print. */
export const isPrinting = (): boolean => isAnnounced || isOnPaper;

/** It outlives every element, so it is no closure: the minifier would give one the first element's scope. */
function follow(event: Event): void {
  const was = isPrinting();
  if (event instanceof MediaQueryListEvent) isOnPaper = event.matches;
  else if (event.type === "beforeprint") isAnnounced = true;
  else isAnnounced = isOnPaper = false;
  if (was !== isPrinting()) for (const watcher of [...watchers]) if (watchers.has(watcher)) watcher();
}

/** Calls `onChange` as printing begins and ends, until `signal` ends it. The browser waits for nothing after that call. */
export function watchPrinting(onChange: () => void, signal: AbortSignal): void {
  watchers.add(onChange);
  signal.addEventListener("abort", () => watchers.delete(onChange));
  if (medium) return;
  addEventListener("beforeprint", follow);
  addEventListener("afterprint", follow);
  medium = matchMedia("print");
  isOnPaper = medium.matches;
  medium.addEventListener("change", follow);
}
