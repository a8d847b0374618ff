// The light loader. It defines the tags, and all else is fetched when one of them is needed.
import "../parts/own-script.js";
import type { Offer } from "../element/driver.js";
import { definePhrases } from "../element/phrase-tags.js";
import { defineFigure } from "../element/tags.js";
import { waitUntilNeeded } from "../element/waiting.js";
import { followReleases } from "./renewal.js";

const load: Offer["load"] = async () => (await import("./post-drivers.js")).drivers;

if (typeof customElements !== "undefined") {
  const release = followReleases();
  Object.assign(document.currentScript ?? {}, { offer: { release, load } satisfies Offer });
  if (!customElements.get("ten-steps")) {
    waitUntilNeeded(load);
    defineFigure();
    definePhrases();
  }
}
