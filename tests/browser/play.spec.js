import { BEST_PLAYS } from "../support/browser.js";
import { ALL_UP, action, dial, drawnBoard, expect, open, reload, state, tap, test } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false });

const note = (page) => page.locator(".note");
const setSpeed = (page, speed) => page.evaluate((speed) => board.setAttribute("speed", speed), speed);

for (const play of BEST_PLAYS) {
  test(`${play} wins in any order, however fast it is tapped`, async ({ page }) => {
    await open(page);
    const clicks = play.split(" ");
    for (const order of [
      clicks,
      clicks.toReversed(),
      [3, 7, 0, 9, 5, 1, 8, 2, 6, 4].map((index) => clicks[index]),
    ]) {
      await tap(page, order.join(" "));
      const { board, ...rest } = await state(page);
      expect(rest).toMatchObject({ degrees: 10_800, stepsLeft: 0, status: "won" });
      // One order is watched to its end, at a speed that keeps the test short.
      if (order === clicks) await setSpeed(page, "8");
      else await page.keyboard.press("s");
      await expect(note(page)).toContainText("You win with 10,800°");
      await setSpeed(page, "1");
      await expect(note(page)).toContainText("the best there is");
      await expect(page.locator(".figure")).toHaveText("10,800°");
      await expect.poll(() => drawnBoard(page)).toBe(board);
      await tap(page, "restart");
    }
  });
}

stateTest("a loss says how close it came, and an eleventh tap does nothing", async ({ page }) => {
  await open(page);
  await setSpeed(page, "8");
  await tap(page, Array(10).fill("0,4").join(" "));
  await expect(note(page)).toContainText("Order never matters. Top 99%.");
  await tap(page, "0,4");
  const { degrees, clicks, status } = await state(page);
  expect([clicks.length, status]).toEqual([10, "lost"]);
  await expect(note(page)).toContainText(
    `${(10_000 - degrees).toLocaleString("en")}° short. No clicks are left`,
  );
});

test("undo, restart and skip work in the middle of a chain", async ({ page }) => {
  await open(page);
  await page.locator("ten-steps").evaluate((element) => element.setAttribute("speed", "0.1"));
  await tap(page, `${BEST_PLAYS[1]} undo`);
  await expect(page.locator(".figure")).toHaveText("2,790°");
  await tap(page, "1,1 restart");
  await expect.poll(() => drawnBoard(page)).toBe(ALL_UP);
  await tap(page, "undo undo 1,1 skip");
  await expect(page.locator(".figure")).toHaveText("10,800°");
});

stateTest("any earlier click can be taken out, and that can be undone", async ({ page }) => {
  await open(page);
  await tap(page, "0,0 2,2 4,4");
  await page.getByRole("button", { name: "Take out click 2, dial 2,2" }).click();
  expect((await state(page)).clicks.join(" ")).toBe("0,0 4,4");
  await tap(page, "undo");
  expect((await state(page)).clicks.join(" ")).toBe("0,0 2,2 4,4");
});

stateTest("hints come in three grades", async ({ page }) => {
  await open(page);
  await tap(page, "hint");
  await expect(note(page)).toContainText("3,725 winning plays");
  await tap(page, "2,2 0,1 0,1 0,1 0,1 hint");
  await expect(note(page)).toContainText("No win from here");
  await expect(page.locator(".used .marked").first()).toHaveAccessibleName(/dial 0,1$/);
  await tap(page, "take-back");
  await expect(note(page)).toContainText("You can still win");
  await tap(page, "hint");
  await expect(note(page)).toContainText(/Try the dial in the ring\. It.* [\d,]+°/);
  await expect(page.locator(".spoken")).toContainText(/The ring is on dial \d,\d/);
  await tap(page, "hint");
  const { status, clicks } = await state(page);
  expect([status, clicks[0]]).toEqual(["won", [2, 2]]);
  await setSpeed(page, "8");
  await expect(note(page)).toContainText("This solution scores");
});

test("the keyboard plays, and each click is spoken once", async ({ page }) => {
  await open(page);
  await dial(page, "0,0").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(page.locator(".spoken")).toHaveText("Dial 2,2: 3 turns. 270° in all, 9 clicks left.");
  await expect(dial(page, "2,3")).toHaveAccessibleName("Dial 2,3, pointing right");
  for (const [key, clicks] of [
    ["Space", 2],
    ["z", 1],
    ["y", 2],
    ["r", 0],
    ["Control+z", 2],
  ]) {
    await page.keyboard.press(key);
    expect((await state(page)).clicks).toHaveLength(clicks);
  }
});

test("reduced motion shows the result at once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  const shown = await page.locator("ten-steps").evaluate((element) => {
    element.press(0, 0);
    return element.shadowRoot.querySelector(".figure").textContent;
  });
  expect(shown).toBe("450°");
});

stateTest("sound starts muted, and the speed can be changed", async ({ page }) => {
  await open(page);
  await expect(action(page, "sound")).toHaveAttribute("aria-pressed", "false");
  await tap(page, "sound speed 0,0");
  await expect(action(page, "sound")).toHaveAttribute("aria-pressed", "true");
  await expect(action(page, "speed")).toHaveText("2×");
  await expect(page.locator(".figure")).toHaveText("450°");
});

stateTest("a change is announced to the page", async ({ page }) => {
  await open(page);
  await page.evaluate(() => addEventListener("ten-steps-change", (event) => (window.heard = event.detail)));
  await tap(page, "2,2");
  expect(await page.evaluate(() => window.heard)).toEqual(await state(page));
});

for (const [reducedMotion, vibrations] of [
  ["no-preference", 1],
  ["reduce", 0],
]) {
  stateTest.describe(() => {
    stateTest.use({ reducedMotion });
    stateTest(`a win gives ${vibrations} vibrations with motion at ${reducedMotion}`, async ({ page }) => {
      await page.addInitScript(() => {
        window.vibrations = 0;
        navigator.vibrate = () => ++window.vibrations;
      });
      await open(page, "#play?size=2x2&steps=2&target=450&v=1");
      await tap(page, "0,0 0,0");
      await expect(note(page)).toContainText("You win");
      expect(await page.evaluate(() => window.vibrations)).toBe(vibrations);
      await reload(page);
      await expect(note(page)).toContainText("450°");
      expect(await page.evaluate(() => window.vibrations)).toBe(0);
    });
  });
}

test("one's own clicks on a linked board can still be sent after a reload, and a link's cannot", async ({
  page,
  context,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#play?size=3x3&steps=3&v=1");
  await tap(page, "0,0 1,1 1,1");
  const address = page.url();
  for (const comeBack of [
    () => reload(page),
    () => reload(page),
    () => open(page, "#lab").then(() => page.goBack()),
  ]) {
    await comeBack();
    await expect(action(page, "challenge")).toBeVisible();
  }
  const friend = await context.newPage();
  await friend.goto(address);
  await tap(friend, "undo 0,1");
  await reload(friend);
  await expect(action(friend, "replay")).toBeVisible();
  await expect(action(friend, "challenge")).toHaveCount(0);
});
