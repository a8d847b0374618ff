let isAnnounced = false;
let isOnPaper = false;
const watchers = new Set<() => void>();
let medium: MediaQueryList | undefined;

/** Whether what is drawn goes on paper. It holds also for an element that is made for the print. */
export const isPrinting = (): boolean => isAnnounced || isOnPaper;

/** Calls `onChange` as printing begins and ends, until `signal` ends it. The browser waits for nothing after that call. */
export function watchPrinting(onChange: () => void, signal: AbortSignal): void {
  watchers.add(onChange);
  signal.addEventListener("abort", () => watchers.delete(onChange));
  if (medium) return;
  const follow = (announced: boolean, onPaper: boolean): void => {
    const was = isPrinting();
    [isAnnounced, isOnPaper] = [announced, onPaper];
    if (was !== isPrinting()) for (const watcher of [...watchers]) if (watchers.has(watcher)) watcher();
  };
  addEventListener("beforeprint", () => follow(true, isOnPaper));
  addEventListener("afterprint", () => follow(false, false));
  medium = matchMedia("print");
  isOnPaper = medium.matches;
  medium.addEventListener("change", ({ matches }) => follow(isAnnounced, matches));
}
