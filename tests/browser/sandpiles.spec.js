import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { load } from "ten-steps/engine";
import { launchOptions } from "../support/browser.js";
import { action, expect, expectAccessible, open, state, tap, test } from "../support/page.js";

test.use({ painted: false });

const engine = await load();
const note = (page) => page.locator(".note");
const picture = (page) => page.locator(".sand");
const pixels = (page) =>
  picture(page)
    .locator("canvas")
    .evaluate((canvas) => canvas.toDataURL());

async function png(page) {
  await expect(action(page, "png")).toBeEnabled();
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "png")]);
  return readFileSync(await download.path());
}

test("each identity is one tap, and its PNG is the engine's", async ({ page }) => {
  await open(page, "#sandpiles");
  await expect(note(page)).toContainText("198×198");
  await expectAccessible(page);
  await tap(page, "identity-521");
  await expect(note(page)).toContainText("629,836 grains");
  await action(page, "palette").selectOption("safe");
  expect((await png(page)).equals(engine.sandpilePng(engine.identityPile(521), "safe"))).toBe(true);
});

test("the great pile previews, leaves the page free and can be stopped", async ({ page }) => {
  await open(page, "#sandpiles?size=3&v=1");
  await tap(page, "pile-30000000");
  const empty = await pixels(page);
  await expect(note(page)).toContainText(/Computing… [1-9]/);
  await expect.poll(() => pixels(page)).not.toBe(empty);
  await tap(page, "stop");
  await expect(note(page)).toContainText("a smaller picture");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("any size can be typed, and a bad one changes nothing", async ({ page }) => {
  await open(page, "#sandpiles");
  await page.getByLabel("Kind of picture").selectOption("pile");
  for (const [typed, said] of [
    ["２^16", "77,107,818 topplings"],
    ["4e7", "30000000"],
  ]) {
    await page.getByRole("textbox").fill(typed);
    await page.keyboard.press("Enter");
    await expect(note(page)).toContainText(said);
  }
  expect(await page.evaluate(() => board.describe())).toEqual({ mode: "sandpiles", grains: "65536" });
});

test("keys, the wheel, a drag and a pinch all move the view", async ({ page }) => {
  await open(page, "#sandpiles");
  await expect(picture(page)).toHaveAttribute("aria-busy", "false");
  const { x, y } = await picture(page).boundingBox();
  const touch = await page.context().newCDPSession(page);
  const fingers = (type, spread) =>
    touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: spread ? [-1, 1].map((way) => ({ x: x + 200 + way * spread, y: y + 200 })) : [],
    });
  const seen = [await pixels(page)];
  for (const move of [
    () => picture(page).press("+"),
    () => picture(page).press("ArrowLeft"),
    () => page.mouse.move(x + 99, y + 99).then(() => page.mouse.wheel(0, -100)),
    () => picture(page).dragTo(picture(page), { targetPosition: { x: 150, y: 150 } }),
    () =>
      fingers("touchStart", 20)
        .then(() => fingers("touchMove", 60))
        .then(() => fingers("touchEnd")),
  ]) {
    await move();
    await expect.poll(async () => seen.includes(await pixels(page))).toBe(false);
    seen.push(await pixels(page));
  }
  await picture(page).press("0");
  await expect.poll(async () => (await pixels(page)) === seen[0]).toBe(true);
});

test("after an avalanche, adding the identity gives the same pile back", async ({ page }) => {
  await open(page, "#sandpiles?size=40&v=1");
  const identity = await png(page);
  await picture(page).click({ position: { x: 150, y: 200 } });
  await expect(note(page)).toContainText("An avalanche of");
  const scarred = await png(page);
  await tap(page, "identity");
  await expect(note(page)).toContainText("every cell is as it was");
  expect([scarred.equals(identity), scarred.equals(await png(page))]).toEqual([false, true]);
});

test("without workers it is drawn in slices on the page", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await open(page, "#sandpiles?grains=3e7&v=1");
  await expect(note(page)).toContainText(/Computing… [1-9]/);
  await tap(page, "identity-128");
  await expect(note(page)).toContainText("37,656 grains");
});

test("running out of memory gives a message, and everything else works on", async () => {
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...(launchOptions.args ?? []), "--js-flags=--wasm-max-mem-pages=512"],
  });
  const page = await browser.newPage({ locale: "en" });
  await open(page, "#sandpiles?grains=3e7&v=1");
  await expect(note(page)).toContainText("not enough memory");
  await tap(page, "identity-128");
  await expect(note(page)).toContainText("37,656 grains");
  await open(page, "#play");
  await tap(page, "2,2");
  expect((await state(page)).turns).toBe(3);
  await browser.close();
});
