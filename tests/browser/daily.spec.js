import { backUp, restore } from "../support/backups.js";
import { action, described, expect, open, ready, reload, state, tap, test, visit } from "../support/page.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 664 }, timezoneId: "UTC" });

const at = (page, time) => page.clock.setFixedTime(new Date(`2027-03-${time}Z`));

async function finish(page) {
  for (let left = (await state(page)).stepsLeft; left > 0; left--) await tap(page, "1,1");
}

async function expectStreak(page, days) {
  await tap(page, "calendar");
  await expect(page.locator(".note")).toContainText(days ? `Streak: ${days} day` : "No streak");
  await tap(page, "calendar");
}

test("a game begun before midnight counts after a reload, and the tab points to the new day", async ({
  page,
  context,
}) => {
  await at(page, "01T23:58");
  await open(page, "#daily");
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
});

test("a board that was only opened on its day does not count, and one finished early does", async ({
  page,
}) => {
  await at(page, "01T12:00");
  await open(page, "#daily");
  await at(page, "02T12:00");
  await finish(page);
  await expectStreak(page, 0);
  await visit(page, "#daily/2027-03-03");
  await finish(page);
  await at(page, "04T12:00");
  await visit(page, "#daily");
  await expectStreak(page, 1);
});

test("a solution that was seen is reported, through a link and through a back-up", async ({ page }) => {
  const expectHints = async () => {
    await finish(page);
    await tap(page, "result");
    await expect(page.locator(".result textarea")).toHaveValue(/with hints/);
  };
  const solveAt = async (date) => {
    await visit(page, `#daily/${date}`);
    for (const grade of ["Hint", "One dial", "Solve"]) await action(page, "hint").getByText(grade).click();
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
    await open(page, "#daily");
    return page;
  };
  const auckland = await landIn("Pacific/Auckland");
  await finish(auckland);
  await at(auckland, "01T05:00");
  await visit(auckland, "#daily");
  await finish(auckland);
  const honolulu = await landIn("Pacific/Honolulu", await auckland.context().storageState());
  await ready(honolulu);
  expect((await described(honolulu)).date).toBe("2027-03-01");
  await expectStreak(honolulu, 2);
  await tap(honolulu, "calendar");
  await expect(honolulu.locator('[data-date="2027-03-02"]')).toBeEnabled();
  await Promise.all([auckland.close(), honolulu.close()]);
});

test("a result's link tells a newcomer the rule, and that today has a board", async ({ page }) => {
  await at(page, "09T12:00");
  await open(page, "#daily/2027-03-05");
  await expect(page.locator(".note")).toContainText("A click turns a dial 90°");
  await expect(page.locator(".new-day")).toContainText("Today has a board");
  await tap(page, "new-day");
  await expect(page.locator(".new-day")).toHaveCount(0);
});
