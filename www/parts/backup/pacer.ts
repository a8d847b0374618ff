/** How long a restore may work before the page gets a turn. */
const SLICE_MILLISECONDS = 50;

/** Gives the function that a long loop awaits in each round. */
export function pacer(): () => Promise<void> {
  let rested = performance.now();
  return async () => {
    if (performance.now() - rested < SLICE_MILLISECONDS) return;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  };
}
