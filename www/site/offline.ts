import { board } from "./dom.js";

/** Has the site kept for use without a connection: the game at once, and the rest after the first play. */
export function keepOffline(): void {
  // The offline file has no manifest, and in a frame the site is someone's embed.
  if (!document.querySelector("link[rel=manifest]") || parent !== window || !navigator.serviceWorker) return;
  const { serviceWorker } = navigator;
  const askForTheRest = (): void =>
    void serviceWorker.ready.then(({ active }) => active?.postMessage("rest"));
  const register = async (): Promise<void> => {
    await serviceWorker.register("service-worker.js");
    // Another app on the origin may have cleared what an earlier visit kept.
    if (Object.keys(localStorage).some((key) => key.startsWith("ten-steps:game:"))) askForTheRest();
  };
  // Without it the site only needs a connection, so a refusal is not worth a message.
  board.ready.then(register).catch(() => {});
  board.addEventListener("ten-steps-change", askForTheRest, { once: true });
  addEventListener("online", askForTheRest);
}
