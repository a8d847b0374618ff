// A reader may have a post's script cached when its other files have been replaced. The new release then takes over.
import { HAND_OVER, type Offer } from "../element/driver.js";
import { OWN_SCRIPT } from "../parts/own-script.js";
import type { Linker } from "./linker.js";

/** The bundler puts this around every chunk. */
declare const linker: Linker;

let renewal: Promise<void> | undefined;

async function renew(): Promise<void> {
  const { offer }: HTMLScriptElement & { offer?: Offer } = await linker.run(`load.js?t=${Date.now()}`);
  if (!offer || offer.release === linker.release) return;
  const drivers = await offer.load();
  Reflect.get(customElements.get("ten-steps") ?? {}, Symbol.for(HAND_OVER))(drivers);
  // So that the next visit begins with the new script.
  fetch(OWN_SCRIPT, { cache: "reload", mode: "no-cors" }).catch(() => {});
}

/** Returns this release's fingerprint. */
export function followReleases(): string {
  linker.onFailure = () => {
    renewal ??= renew()
      .catch(() => {})
      .then(() => {
        renewal = undefined;
      });
    return renewal;
  };
  return linker.release;
}
