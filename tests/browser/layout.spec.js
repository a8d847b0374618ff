import { BEST_PLAYS } from "../support/browser.js";
import { action, expect, expectAccessible, open, ready, tap, test } from "../support/page.js";

test.use({ painted: false });

const SCREENS = [
  [390, 664],
  [1280, 720],
  [664, 390],
  [568, 320],
  [320, 568],
];

async function expectFit(page, mayShrink = "[data-click]") {
  for (const part of [".board", ".score", "[data-action=undo]"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  const overflow = await page
    .locator(".root")
    .evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]);
  expect(overflow).toEqual([0, 0]);
  const small = await page
    .locator(`button:visible:not(${mayShrink})`)
    .evaluateAll((buttons) =>
      buttons
        .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 44)
        .map((button) => button.outerHTML),
    );
  expect(small).toEqual([]);
}

for (const [width, height] of SCREENS) {
  test(`the game fits ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page);
    await expectFit(page);
    await tap(page, BEST_PLAYS[0]);
    await expectFit(page);
    await page.locator("ten-steps").evaluate((element) => element.setAttribute("size", "6"));
    await expect(page.locator("[data-dial]")).toHaveCount(36);
    await expectFit(page);
  });
}

for (const [width, height] of SCREENS) {
  test(`the lab fits ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "#lab");
    await tap(page, "2,2");
    await expectFit(page);
    await tap(page, "inverse");
    // The smallest screens have no room for two boards with dials of a finger's width.
    await expectFit(page, width < 390 || height < 400 ? "[data-dial]" : undefined);
    await expect(page.locator(".kept")).toBeInViewport({ ratio: 0.99 });
  });
}

test.describe("on a dense screen in Chinese", () => {
  test.use({ deviceScaleFactor: 2.625, locale: "zh-CN" });

  test("the canvas has a pixel for each of the screen's", async ({ page }) => {
    await open(page);
    const spare = (canvas) =>
      Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
    await expect.poll(() => page.locator("canvas").evaluate(spare)).toBeLessThan(1);
  });

  test("the language follows the browser until it is switched", async ({ page }) => {
    await open(page);
    await expect(action(page, "undo")).toHaveText("撤销");
    await page.getByRole("button", { name: "EN" }).click();
    await page.reload();
    await ready(page);
    await expect(action(page, "undo")).toHaveText("Undo");
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page);
    await expect(page.locator(".root")).toHaveAttribute("data-theme", colorScheme);
    await tap(page, "0,1 0,1 0,1 0,1 hint");
    await expectAccessible(page);
    await open(page, "#lab");
    await expect(action(page, "inverse")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Menu" }).click();
    await expectAccessible(page);
  });
}
