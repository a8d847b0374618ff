// A test of state must fail where it would in a browser.
import { action, expect, open } from "../support/page.js";
import { stateTest } from "../support/state.js";

stateTest("what is not simulated is refused, and never passes", async ({ page }) => {
  await open(page);
  const undo = action(page, "undo");
  for (const attempt of [
    () => page.getByRole("dialog"),
    () => page.getByRole("button", { disabled: true }),
    () => undo.filter({ visible: false }),
    () => expect(undo).not.toHaveAttribute("data-action"),
    () => expect(undo).toBeVisible({ visible: false }),
    () => expect(undo).toBeFocused(),
  ])
    await expect(async () => attempt()).rejects.toThrow("is not simulated");
});

stateTest("an uncaught error in a second tab fails the test", async ({ page, context }) => {
  stateTest.fail();
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab);
  await other.evaluate(() => new Promise((resolve) => setTimeout(() => resolve() || JSON.parse("?"))));
});

stateTest("frames keep coming to two callers at once", async ({ page }) => {
  await open(page);
  const counts = await page.evaluate(() => {
    const count = (done, frames = 0) =>
      frames === 5 ? done(frames) : requestAnimationFrame(() => count(done, frames + 1));
    return Promise.all([0, 1].map(() => new Promise((done) => count(done))));
  });
  expect(counts).toEqual([5, 5]);
});
