import {
  action,
  described,
  dial,
  expect,
  open,
  state,
  stepTitles,
  tap,
  test,
  tool,
  visit,
} from "../support/page.js";
import { dropTimersFrom, holdPlayback } from "../support/timers.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });
// The page lets go of a tap after a second, and a busy machine may send the next one later than that.
test.beforeEach(({ page }) => dropTimersFrom(page, 1000));

async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The touches carry their own times, so a busy machine cannot pull them apart. */
async function tapTwice(page, control, milliseconds = 150) {
  const [x, y] = await centreOf(control);
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints, timestamp) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + milliseconds / 1000]) {
    // Together, since a wait between them would make it a hold.
    await Promise.all([send("touchStart", [{ x, y }], timestamp), send("touchEnd", [], timestamp + 0.03)]);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
}

test("a graph is drawn from a blank start, each edge the way it was tapped", async ({ page }) => {
  await open(page, "#graph");
  const before = await described(page);
  await tool(page, "edit");
  await action(page, "blank").tap();
  await expect(page.locator(".vertex")).toHaveCount(2);
  await page.locator(".network > svg").tap({ position: { x: 40, y: 150 } });
  await expect(page.locator(".vertex")).toHaveCount(3);
  await expect(page.locator(".vertex[aria-pressed=true]")).toHaveCount(0);
  for (const name of "abbs") await page.locator(`[data-vertex=${name}]`).tap({ delay: 0 });
  expect((await described(page)).graph).toBe("a -> b\nb -> s\nsink s");
  await tap(page, "undo undo undo undo");
  expect((await described(page)).graph).toBe(before.graph);
});

test("two quick taps on one dial, or on Undo, both count", async ({ page }) => {
  await open(page);
  await tapTwice(page, dial(page, "2,2"));
  expect((await state(page)).clicks).toHaveLength(2);
  await tapTwice(page, action(page, "undo"));
  expect((await state(page)).clicks).toHaveLength(0);
});

test("a double tap stays in the game, and spends no click on the control that comes next", async ({
  page,
}) => {
  for (const [clicks, control, left] of [
    ["2,2x9", dial(page, "4,4"), 10],
    ["2,2x10", action(page, "restart"), 0],
    ["2,2x10", page.locator(".used button").first(), 9],
    ["", action(page, "hint"), 0],
  ]) {
    await visit(page, `#play?clicks=${clicks}&v=1`);
    await tapTwice(page, control);
    expect((await described(page)).mode).toBe("play");
    expect((await state(page)).clicks).toHaveLength(left);
  }
  await visit(page, "#play?clicks=0,0x9&v=1");
  await holdPlayback(page);
  await tap(page, "2,2");
  await tapTwice(page, action(page, "skip"));
  expect((await described(page)).mode).toBe("play");
});

test("a double tap in the menu spends no click on the board beneath", async ({ page }) => {
  await open(page, "#lab");
  await page.getByRole("button", { name: "Menu" }).click();
  await tapTwice(page, page.locator('nav a[href="#levels"]'));
  await expect.poll(async () => (await described(page)).mode).toBe("levels");
  expect((await state(page)).clicks).toEqual([]);
});

test("a double tap deletes one step of a lesson, and two slow taps two", async ({ page }) => {
  await open(page, "#lab");
  await tool(page, "lesson");
  await tap(page, "add-step add-step add-step add-step");
  await tapTwice(page, page.getByLabel("Delete step 1"));
  await expect(stepTitles(page)).toHaveCount(3);
  await page.waitForTimeout(600);
  await tapTwice(page, page.getByLabel("Delete step 1"), 600);
  await expect(stepTitles(page)).toHaveCount(1);
});

test("forced colours leave the score bar in sight", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const bar = async (fragment) => {
    await open(page, fragment);
    return page.locator(".meter").screenshot();
  };
  expect((await bar("#play?clicks=2,2x8&v=1")).equals(await bar("#play?clicks=0,0&v=1"))).toBe(false);
});
