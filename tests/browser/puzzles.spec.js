import { load } from "ten-steps/engine";
import {
  action,
  described,
  expect,
  expectAccessible,
  open,
  reload,
  state,
  tap,
  test,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({
  painted: false,
  reducedMotion: "reduce",
  viewport: { width: 390, height: 664 },
  timezoneId: "UTC",
});

const { Level, advise } = await load();
const note = (page) => page.locator(".note").first();

function answerTo(level) {
  const { start, steps, target, cells } = level.info();
  return (target === null ? level.reasoning("").hint : advise({ start, steps, target, cells }).hint).solution;
}

/** Clears the board and makes these clicks, as a player could. */
const play = (page, clicks) =>
  page.evaluate((places) => {
    while (board.state.clicks.length > 0) board.shadowRoot.querySelector(".used button").click();
    for (const place of places) board.shadowRoot.querySelector(`[data-dial="${place}"]`).click();
  }, clicks);

stateTest(
  "every level on the path and beside it gives three stars, and leads to the next",
  async ({ page }) => {
    await open(page, "#levels");
    for (const name of Level.chapters().flatMap(({ levels }) => levels)) {
      expect((await described(page)).level).toBe(name);
      await play(page, answerTo(new Level(name)));
      await expect(note(page), name).toContainText(/Three stars!|Solved!/);
      await page.evaluate(() => board.shadowRoot.querySelector("[data-action=next-level]")?.click());
      // The path ends on the map, where more boards are a choice.
      if (name === "classic-10") await page.locator("[data-chapter=side] button").first().click();
    }
    await reload(page);
    await tap(page, "map");
    await expect(note(page)).toContainText("222 of 222 stars");
    await expect(page.locator("[data-level=classic-10]")).toContainText("Perfect");
  },
);

stateTest("a level's given clicks are the player's, and a restart leads back to them", async ({ page }) => {
  await open(page, "#levels/trap-2");
  await expect(action(page, "undo")).toBeDisabled();
  await play(page, []);
  await reload(page);
  expect(await described(page)).toMatchObject({ clicks: "[]" });
  await tap(page, "0,0 restart");
  expect((await state(page)).clicks.join(" ")).toBe("1,1 1,2");
});

stateTest("a way home that is too long for a star is noticed", async ({ page }) => {
  await open(page, "#levels/home-1");
  const detours = Array(12).fill(["0,0", "0,1", "1,0", "1,1"]).flat();
  await play(page, [...detours, "1,0"]);
  await expect(note(page)).toContainText("Home in 49 clicks: too many for a star");
});

test("riddles are dealt one after another, and hints alone deduce each click", async ({ page }) => {
  await open(page, "#riddle");
  await action(page, "grade").selectOption("2");
  await tap(page, "hint hint");
  await expect(note(page)).toContainText("goes right round");
  await expectAccessible(page);
  while ((await state(page)).stepsLeft > 0) {
    while ((await action(page, "hint").textContent()) !== "Solve") await tap(page, "hint");
    await expect(note(page)).toContainText(/takes \d clicks?\..* must make \d+ turn/);
    await tap(page, /on dial (\d,\d)/.exec(await page.locator(".spoken").textContent())[1]);
  }
  await expect(note(page)).toContainText("Solved!");
  await tap(page, "next-riddle 0,0");
  expect(new URL(page.url()).hash).toBe("#riddle/2/2");
  await visit(page, "#riddle");
  expect(await described(page)).toEqual({ mode: "riddle", grade: "2", seed: "2", clicks: "0,0" });
  await visit(page, "#riddle/4/1");
  await expect(page.getByRole("alert")).toContainText("grade");
});

test("the daily keeps hints, moves and a streak, and offers the new day", async ({ page }) => {
  const shared = async () => {
    await tap(page, "result");
    return page.locator("textarea").inputValue();
  };
  await page.clock.install({ time: new Date("2027-02-28T23:50Z") });
  await open(page, "#daily/score");
  await tap(page, "hint");
  await reload(page);
  const first = answerTo(Level.daily("2027-02-28"));
  await page.clock.fastForward("20:00");
  await play(page, first);
  expect(await shared()).toContain(`★★★ 100% of the best · ${first.length} moves · with hints`);
  await tap(page, "new-day daily-score");
  await play(page, answerTo(Level.daily("2027-03-01")));
  expect(await shared()).toMatch(/Perfect · \d moves · no hints · 2 days in a row/);

  await tap(page, "calendar");
  await expect(page.locator('[data-date="2027-03-02"]')).toBeDisabled();
  await expectAccessible(page);
  await tap(page, "previous");
  await page.locator('[data-date="2027-02-27"]').click();
  await play(page, answerTo(Level.daily("2027-02-27")));
  await reload(page);
  await tap(page, "calendar");
  await expect(page.locator(".calendar .lit")).toHaveCount(6);
  await expect(note(page)).toContainText("Streak: 2 days");
  await tap(page, "yesterday");
  await expect(note(page)).toContainText("That is a best play");
  expect(await described(page)).toMatchObject({ date: "2027-02-28", solved: "true" });
});

test("a way home's board stands still as its clicks grow, and the pager keeps off the map", async ({
  page,
}) => {
  await open(page, "#levels/home-5");
  const board = await page.locator(".board").boundingBox();
  await play(page, Array(26).fill("0,0"));
  await expect(page.locator(".used button").last()).toBeInViewport({ ratio: 0.9 });
  expect(await page.locator(".board").boundingBox()).toEqual(board);

  await page.setViewportSize({ width: 740, height: 340 });
  await visit(page, "#levels/classic-10");
  await tap(page, "map");
  const map = await page.locator(".map").boundingBox();
  expect((await action(page, "previous").boundingBox()).x).toBeGreaterThanOrEqual(map.x + map.width);
});
