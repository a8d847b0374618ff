import { load } from "ten-steps/engine";
import { BEST_PLAYS } from "../support/browser.js";
import { mouse } from "../support/gestures.js";
import { inBrowser, timed } from "./measure.js";

function timeEveryFrame() {
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      window.frameTimes.push(performance.now() - start);
    });
}

function timeEveryPointerMove() {
  let start;
  addEventListener("pointermove", () => (start = performance.now()), { capture: true });
  addEventListener("pointermove", () => window.frameTimes.push(performance.now() - start));
}

export default async function bench(report) {
  const game = new (await load()).Game({ size: "5x5" });
  const clickAndInvert = (run) => {
    game.click((run * 7) % 5, Math.floor(run / 3) % 5);
    game.inverse();
  };
  report("5×5 click with its inverse and order, wasm", timed(1000, clickAndInvert), "ms", { atMost: 1 });

  const { Level } = await load();
  const riddles = Array.from({ length: 3000 }, (_, seed) =>
    timed(1, () => Level.riddle(1 + (seed % 3), seed).free()),
  );
  report("slowest of 3,000 riddles, wasm", Math.max(...riddles), "ms", { atMost: 50 });

  await inBrowser(async (browser, { site }) => {
    const page = await browser.newPage({ viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 });
    await page.addInitScript(timeEveryFrame);
    await page.goto(site);
    const clicks = BEST_PLAYS[1].split(" ");
    for (const dial of clicks.slice(0, 9)) await page.click(`[data-dial="${dial}"]`);

    const takeFrames = () => page.evaluate(() => window.frameTimes.splice(0));
    await page.getByText("2,790°", { exact: true }).waitFor();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.waitForTimeout(1500);
    await takeFrames();
    await page.click(`[data-dial="${clicks[9]}"]`);
    await page.waitForTimeout(8000);
    const frames = await takeFrames();
    report(
      `slowest of ${frames.length} frames in the 89-turn chain, CPU 4× slower`,
      Math.max(...frames),
      "ms",
      { atMost: 16 },
    );
    await page.waitForTimeout(2000);
    report("frames drawn in 2 s of rest", (await takeFrames()).length, "frames", { atMost: 0 });

    await page.evaluate(timeEveryPointerMove);
    const hand = mouse(page);
    await hand.drag("4,4", "0,0");
    for (let dial = 1; dial < 25; dial++) await hand.slide(`${Math.floor(dial / 5)},${dial % 5}`);
    const dragged = await takeFrames();
    report(
      `slowest of ${dragged.length} moves and frames in a drag, CPU 4× slower`,
      Math.max(...dragged),
      "ms",
      { atMost: 16 },
    );
  });
}
