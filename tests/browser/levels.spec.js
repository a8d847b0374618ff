import { SCRIPT, test } from "../support/host.js";
import {
  action,
  expect,
  expectAccessible,
  open,
  ready,
  solveByHints,
  state,
  tap,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce", viewport: { width: 390, height: 664 } });

const note = (page) => page.locator(".note").first();
const starsOf = (page, level) => page.locator(`[data-level="${level}"] .lit`);
const saved = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("ten-steps:progress")).results);

stateTest("a loss shows the best score, replays, and leads to the ladder", async ({ page }) => {
  await open(page);
  await expect(action(page, "levels")).toHaveCount(0);
  await tap(page, "4,4 0,4 2,2 2,2 2,2 1,1 0,0 3,3 4,0 1,2");
  await expect(note(page)).toContainText("Best possible: 10,800°");
  const before = await state(page);
  await tap(page, "replay");
  const after = await state(page);
  expect([after.turns, after.clicks.toSorted()]).toEqual([before.turns, before.clicks.toSorted()]);
  expect(after.clicks).not.toEqual(before.clicks);
  await tap(page, "levels");
  await expect(action(page, "map")).toHaveText("Chains 1");
});

test("stars are earned by hand, and not by the solution", async ({ page }) => {
  await open(page, "#levels/two-clicks");
  await tap(page, "hint");
  await solveByHints(page);
  await expect(note(page)).toContainText("play it yourself");
  const { clicks } = await state(page);
  await tap(page, "map");
  await expect(starsOf(page, "two-clicks")).toHaveCount(0);
  await expectAccessible(page);
  await tap(page, `map restart ${clicks.join(" ")}`);
  await expect(note(page)).toContainText("Three stars!");
  await expectAccessible(page);
  await tap(page, "next-level");
  await page.reload();
  await expect(action(page, "map")).toHaveText("Little square");
  await tap(page, "map");
  await expect(starsOf(page, "two-clicks")).toHaveCount(3);
});

stateTest("a way home is hinted and judged by its length", async ({ page }) => {
  await open(page, "#levels/home-1");
  await tap(page, "0,1 hint hint");
  await expect(note(page)).toContainText("Move the marked click");
  await tap(page, "take-back 1,0");
  await expect(note(page)).toContainText("No way home is shorter");
});

stateTest("two tabs keep each other's stars", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "#levels/home-1");
  await open(other, "#levels/classic-1");
  await tap(page, "1,0 map");
  await tap(other, "0,0");
  await expect(starsOf(page, "classic-1")).toHaveCount(3);
  expect(Object.keys(await saved(page)).sort()).toEqual(["classic-1", "home-1"]);
});

test.describe("where the clocks change", () => {
  test.use({ timezoneId: "Europe/Rome" });

  stateTest("each calendar date has its own board, and its result gives nothing away", async ({ page }) => {
    for (const [time, date] of [
      ["2027-03-28T00:30+01:00", "2027-03-28"],
      ["2027-03-29T00:30+02:00", "2027-03-29"],
      ["2027-10-31T23:30+01:00", "2027-10-31"],
    ]) {
      await page.clock.setFixedTime(new Date(time));
      await visit(page, "#daily/score");
      await expect(page.locator(".dateline")).toContainText(date);
    }
    while ((await state(page)).stepsLeft > 0) await tap(page, "1,1");
    await tap(page, "result");
    await expect(page.locator("textarea")).toHaveValue(
      /^Ten Steps 2027-10-31 [★☆]{3} \d+% of the best · \d moves · no hints\n\S+#daily\/2027-10-31$/,
    );
  });
});

stateTest("a daily game in progress survives a reload", async ({ page }) => {
  await open(page, "#daily/2026-12-25");
  await tap(page, "1,1");
  await page.reload();
  await ready(page);
  expect((await state(page)).clicks).toEqual([[1, 1]]);
});

stateTest("a custom game has all three hints, and the best score afterwards", async ({ page }) => {
  await open(page, "#play?size=4x4&steps=6&target=3500&clicks=0,3+3,3&v=1");
  await solveByHints(page);
  expect((await state(page)).status).toBe("won");
  await open(page, "#play?size=3x3&steps=2&v=1");
  await tap(page, "hint");
  await expect(note(page)).toContainText("No play wins this game");
  await tap(page, "0,2 2,2");
  await expect(note(page)).toContainText("Best possible");
});

test("a long search shows progress, leaves the page free and can be stopped", async ({ page }) => {
  await open(page, "#play?size=9x9&steps=40&target=999999&v=1");
  await tap(page, "hint");
  await expect(note(page)).toContainText(/Searching… [1-9]/);
  // Another, for whether any play wins, goes on until its time limit.
  const searches = page.workers().length;
  await tap(page, "stop 4,4");
  await expect.poll(() => page.workers().length).toBeLessThan(searches);
  expect((await state(page)).stepsLeft).toBe(39);
});

test("hints work with the script alone and no workers", async ({ page, blog }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await blog(`${SCRIPT}<ten-steps size="3x3" steps="5" target="1800"></ten-steps>`);
  await ready(page);
  await solveByHints(page);
  expect((await state(page)).status).toBe("won");
});

stateTest("a friend's link keeps my stars in view and my game as it was", async ({ page }) => {
  await open(page, "#levels/1");
  await tap(page, "0,0");
  const saved = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const mine = await saved();
  await open(page, "#levels?level=read-the-dials&clicks=0,0&v=1");
  await tap(page, "undo map");
  await expect(note(page)).toContainText(/^[1-3] of 222/);
  expect(await saved()).toBe(mine);
  await page.locator("[data-level]").first().click();
  await expect(page.locator("#shared")).toBeHidden();
});
