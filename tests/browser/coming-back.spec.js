import { SCRIPT, test } from "../support/host.js";
import { action, expect, open, ready, tap, tool } from "../support/page.js";

test.use({ painted: false });

const verdict = (page) => page.locator(".goal");

async function expectSideBySide(page) {
  const [kept, live] = [page.locator(".kept"), page.locator(".board")];
  for (const board of [kept, live]) await expect(board).toBeInViewport({ ratio: 0.99 });
  const [left, right] = [await kept.boundingBox(), await live.boundingBox()];
  expect(left.x + left.width).toBeLessThan(right.x);
  expect(left.width).toBeGreaterThan(0.4 * right.width);
}

for (const [width, height] of [
  [390, 664],
  [1920, 1080],
])
  test(`at ${width}×${height} the start stays beside the board, and is laid on it at the end`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, "#lecture/algebra/inverse");
    await expect(verdict(page)).toHaveAttribute("data-verdict", "playing");
    await expectSideBySide(page);
    await expect(page.locator(".law i")).toHaveText(["g", "(−g)", "e"]);
    // Left to run, the laying could be over before it is looked at.
    await verdict(page).evaluate((it) => {
      const textContent = ".laid { animation-play-state: paused !important }";
      it.getRootNode().append(Object.assign(document.createElement("style"), { textContent }));
    });
    await page.getByRole("slider").press("End");
    const laid = page.locator(".laid");
    await laid.evaluate((it) => {
      const [animation] = it.getAnimations();
      animation.currentTime = 1600;
    });
    await expect(laid).toHaveCSS("opacity", "0.6");
    const live = await page.locator(".board").boundingBox();
    for (const [side, pixels] of Object.entries(await laid.boundingBox()))
      expect(Math.abs(pixels - live[side]), side).toBeLessThan(1);
    await expect(page.getByRole("img", { name: "The same" })).toBeVisible();
  });

test("a table that is no identity does not match, and no degrees show", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#lab");
  await tool(page, "identity");
  await page.getByLabel("Type or paste").fill("10001/01010/00200/01010/10001");
  await tap(page, "identity");
  await expect(page.getByRole("img", { name: "Not the same" })).toBeVisible();
  await expect(page.locator(".scene")).not.toContainText("°");
  await tap(page, "2,2");
  await expect(verdict(page)).toHaveCount(0);
  await expect(page.locator(".score")).toContainText("°");
});

test("a figure in a post plays its inverse beside the start", async ({ page, blog }) => {
  await blog(
    `${SCRIPT}<ten-steps mode="figure" show="inverse" size="2" clicks="0,0" style="width:340px"></ten-steps>`,
  );
  await ready(page);
  await tap(page, "play");
  await expectSideBySide(page);
});

test("on a phone a link's banner hides neither Identity and Inverse nor the verdict", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const clicks of ["2,2x3", "9,9"]) {
    await open(page, `#lab?clicks=${clicks}&v=1`);
    for (const name of ["identity", "inverse"]) await expect(action(page, name)).toBeInViewport({ ratio: 1 });
    await tap(page, "identity");
    await expectSideBySide(page);
    for (const part of [page.locator(".status"), action(page, "inverse")])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a graph's sink leaves its name clear", async ({ page }) => {
  await open(page, "#graph");
  const sink = page.locator(".vertex.sink");
  const [square, name] = [await sink.boundingBox(), await sink.locator("span").boundingBox()];
  expect(name.x + name.width).toBeLessThanOrEqual(square.x);
});
