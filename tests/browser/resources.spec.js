import { SCRIPT, test } from "../support/host.js";
import { expect, ready, tap } from "../support/page.js";

test("twenty large figures share one worker, whose script stays readable and which ends when idle", async ({
  page,
  blog,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const Real = Worker;
    window.scripts = [];
    window.Worker = class extends Real {
      constructor(address) {
        super(address);
        scripts.push(address);
      }
    };
  });
  const figure = '<ten-steps mode="figure" show="orders" size="20" style="width:96px"></ten-steps>';
  await blog(`${SCRIPT}<div style="display:flex;flex-wrap:wrap">${figure.repeat(20)}</div>`);
  await ready(page);
  await expect(page.locator("ten-steps table")).toHaveCount(20, { timeout: 30_000 });
  expect(await page.evaluate(() => scripts.length)).toBe(1);
  expect(await page.evaluate(async () => (await fetch(scripts[0])).ok)).toBe(true);
  await page.clock.fastForward(10_000);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("sound comes back after iOS has interrupted it", async ({ page, blog }) => {
  await page.addInitScript(() => {
    window.resumedInTap = false;
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => {
      window.asked = true;
      if (window.event?.type !== "click") throw new DOMException("not in a tap", "NotAllowedError");
      window.resumedInTap = true;
    };
  });
  await blog(`${SCRIPT}<ten-steps sound></ten-steps>`);
  await tap(page, "2,2");
  await page.waitForFunction(() => window.asked);
  await tap(page, "2,2");
  expect(await page.evaluate(() => resumedInTap)).toBe(true);
});
