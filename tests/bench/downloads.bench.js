import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUDGETS, downloadOf } from "../support/downloads.js";
import { inBrowser, median } from "./measure.js";

const PHONE = { viewport: { width: 390, height: 664 }, serviceWorkers: "block" };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const EXHIBITS = ["#graph", "#sandpiles", "#euclid"];

/** dist/ as a host that compresses would send it. */
function compressed() {
  const names = readdirSync("dist", { recursive: true }).filter((name) => /\.(js|css|html|png)$/.test(name));
  const page = (name) => ({
    body: gzipSync(readFileSync(`dist/${name}`)),
    headers: { "content-encoding": "gzip" },
  });
  return { "/": page("index.html"), ...Object.fromEntries(names.map((name) => [`/${name}`, page(name)])) };
}

function timeUntilUsable() {
  window.usable = new Promise((resolve) => {
    const look = () => {
      const isThere = document.querySelector("ten-steps")?.shadowRoot?.querySelector(".stage");
      if (isThere) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}

export default async function bench(report) {
  await inBrowser(async (browser, { origin }) => {
    for (const [place, atMost] of Object.entries(BUDGETS)) {
      const [name, address] = [place || "front page", `${origin}/${place}`];
      const fresh = await browser.newPage(PHONE);
      report(`${name}, gzipped`, await downloadOf(fresh, address), "KB", { atMost });
      await fresh.close();
      const times = [];
      for (let run = 0; run < 3; run++) {
        const page = await browser.newPage(PHONE);
        const devtools = await page.context().newCDPSession(page);
        await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        await page.addInitScript(timeUntilUsable);
        await page.goto(address, { waitUntil: "commit" });
        times.push(await page.evaluate(() => window.usable));
        await page.close();
      }
      report(`${name}, until usable`, median(times), "ms", {
        atMost: EXHIBITS.includes(place) ? 3000 : 2500,
      });
    }
  }, compressed());
}
