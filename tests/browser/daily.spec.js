import { load } from "ten-steps/engine";
import { backUp, restore } from "../support/backups.js";
import {
  action,
  described,
  expect,
  expectAccessible,
  open,
  ready,
  reload,
  solveByHints,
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

const at = (page, time) => page.clock.setFixedTime(new Date(`2027-03-${time}Z`));

async function finish(page) {
  for (let left = (await state(page)).stepsLeft; left > 0; left--) await tap(page, "1,1");
}

const { Level } = await load();
const answer = (date) => Level.dailyRiddle(date).reasoning("").hint.solution.map(String);

async function shared(page) {
  await tap(page, "result");
  return page.locator(".result textarea").inputValue();
}

async function expectStreak(page, days) {
  await tap(page, "calendar");
  await expect(page.locator(".note")).toContainText(days ? `Streak: ${days} day` : "No streak");
  await tap(page, "calendar");
}

stateTest(
  "a game begun before midnight counts after a reload, and the tab points to the new day",
  async ({ page, context }) => {
    await at(page, "01T23:58");
    await open(page, "#daily/score");
    await tap(page, "1,1");
    await at(page, "02T00:01");
    await tap(page, "1,1");
    await reload(page);
    await expect(page.locator(".new-day")).toContainText("A new day has begun");
    const other = await context.newPage();
    await open(other, "#daily/2027-03-01");
    await finish(other);
    await expectStreak(page, 1);
    await tap(page, "new-day");
    expect((await described(page)).date).toBe("2027-03-02");
  },
);

stateTest(
  "a board that was only opened on its day does not count, and one finished early does",
  async ({ page }) => {
    await at(page, "01T12:00");
    await open(page, "#daily/score");
    await at(page, "02T12:00");
    await finish(page);
    await expectStreak(page, 0);
    await visit(page, "#daily/2027-03-03");
    await finish(page);
    await at(page, "04T12:00");
    await visit(page, "#daily/score");
    await expectStreak(page, 1);
  },
);

stateTest("a solution that was seen is reported, through a link and through a back-up", async ({ page }) => {
  const expectHints = async () => {
    await finish(page);
    await tap(page, "result");
    await expect(page.locator(".result textarea")).toHaveValue(/with hints/);
  };
  const solveAt = async (date) => {
    await visit(page, `#daily/${date}`);
    await solveByHints(page);
  };
  await at(page, "05T12:00");
  await solveAt("2027-03-05");
  await visit(page, "#daily?date=2027-03-05&clicks=0,0&v=1");
  await tap(page, "restart");
  await expectHints();

  await visit(page, "#daily?date=2027-03-04&clicks=0,0&solved=true&v=1");
  await tap(page, "restart");
  await expectHints();

  await solveAt("2027-03-03");
  const file = await backUp(page);
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await tap(page, "1,1");
  await restore(page, file);
  await expectHints();
});

test("flying west over the date line leaves a streak as long as it was", async ({ browser }) => {
  const landIn = async (timezoneId, storageState) => {
    const page = await browser.newPage({ timezoneId, storageState, locale: "en", reducedMotion: "reduce" });
    await at(page, "01T20:00");
    await open(page, "#daily/score");
    return page;
  };
  const auckland = await landIn("Pacific/Auckland");
  await finish(auckland);
  await at(auckland, "01T05:00");
  await visit(auckland, "#daily/score");
  await finish(auckland);
  const honolulu = await landIn("Pacific/Honolulu", await auckland.context().storageState());
  await ready(honolulu);
  expect((await described(honolulu)).date).toBe("2027-03-01");
  await expectStreak(honolulu, 2);
  await tap(honolulu, "calendar");
  await expect(honolulu.locator('[data-date="2027-03-02"]')).toBeEnabled();
  await Promise.all([auckland.close(), honolulu.close()]);
});

stateTest("a result's link tells a newcomer the rule, and that today has puzzles", async ({ page }) => {
  await at(page, "09T12:00");
  await open(page, "#daily/2027-03-05");
  await expect(page.locator(".note")).toContainText("A click turns a dial 90°");
  await expect(page.locator(".new-day")).toContainText("Today has puzzles");
  await tap(page, "new-day");
  await expect(page.locator(".new-day")).toHaveCount(0);
});

stateTest(
  "the daily opens the puzzle in progress, else the riddle, and its address keeps to one",
  async ({ page }) => {
    const opened = async (address) => {
      await visit(page, address);
      return (await described(page)).puzzle;
    };
    await at(page, "01T12:00");
    await open(page, "#daily");
    expect(await described(page)).toEqual({ mode: "daily", date: "2027-03-01", puzzle: "riddle" });
    await tap(page, "daily-score 1,1 daily-riddle");
    await reload(page);
    await expect(page).toHaveURL(/#daily\/riddle$/);
    expect((await described(page)).puzzle).toBe("riddle");
    expect(await opened("#daily")).toBeUndefined();
    await finish(page);
    await expect(action(page, "other-puzzle")).toHaveText("Riddle");
    expect(await opened("#daily")).toBe("riddle");
    expect(await opened("#daily/2027/3/1")).toBeUndefined();
    expect(await opened("#daily/2027/3/1/riddle")).toBe("riddle");
    await at(page, "02T00:01");
    await tap(page, "1,1");
    await expect(page).toHaveURL(/#daily\/2027-03-01\/riddle$/);
  },
);

test("a riddle keeps the streak, is shared without its clicks, and comes back from a back-up", async ({
  page,
}) => {
  await at(page, "01T12:00");
  await open(page, "#daily/score");
  await finish(page);
  await at(page, "02T23:58");
  await visit(page, "#daily");
  const [first, ...rest] = answer("2027-03-02");
  await tap(page, first);
  await at(page, "03T00:01");
  await tap(page, rest.join(" "));
  await expect(action(page, "other-puzzle")).toHaveText("Now play for a score");
  await expectAccessible(page);
  const line =
    /^Ten Steps 2027-03-02 riddle solved · Perfect · 4 moves · no hints · 2 days in a row\n\S+#daily\/2027-03-02\/riddle$/;
  expect(await shared(page)).toMatch(line);
  await visit(page, "#daily/2027-02-28/riddle");
  await tap(page, ["hint", ...answer("2027-02-28")].join(" "));
  expect(await shared(page)).toContain("riddle solved · 7 moves · with hints\n");

  const file = await backUp(page);
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await restore(page, file);
  await visit(page, "#daily/2027-03-02/riddle");
  expect(await shared(page)).toMatch(line);
  await tap(page, "calendar");
  await expect(page.locator('[data-date="2027-03-02"]')).toContainText("Riddle solvedPerfect");
  await expectAccessible(page);
  await tap(page, "yesterday");
  await expect(page.locator(".note")).toContainText("That is the answer");
});

stateTest("a numbered riddle still says that it was Perfect after a restart", async ({ page }) => {
  await open(page, "#riddle/1/1");
  await tap(page, `${Level.riddle(1, 1).reasoning("").hint.solution.join(" ")} restart`);
  await reload(page);
  await expect(page.locator(".note")).toContainText("it was Perfect");
});
