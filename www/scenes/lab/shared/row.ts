/** Scrolls a row to its chosen button, and not the page around it. */
export function bringIntoRow(button: HTMLElement | null): void {
  queueMicrotask(() => {
    const row = button?.parentElement;
    row?.scrollTo({ left: (button?.offsetLeft ?? 0) - (row.clientWidth - (button?.offsetWidth ?? 0)) / 2 });
  });
}
