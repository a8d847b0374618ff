import { finger, mouse } from "../support/gestures.js";
import { SCRIPT, test } from "../support/host.js";
import {
  action,
  described,
  dial,
  drawnBoard,
  expect,
  expectAccessible,
  open,
  ready,
  reload,
  solveByHints,
  state,
  tap,
} from "../support/page.js";

test.use({ reducedMotion: "reduce", hasTouch: true, viewport: { width: 390, height: 664 } });

/** Two moves from a best play. */
const LOSS = "0,1 4,4 2,2 2,2 2,2 2,2 2,2 2,3 2,3 2,3";
const MOVES = [
  ["0,1", "0,0"],
  ["4,4", "4,1"],
];
const note = (page) => page.locator(".note");
const clicks = async (page) => (await state(page)).clicks.join(" ");
const WAYS = {
  "dragging with the mouse": async (page, from, to) => {
    await mouse(page).drag(from, to);
    return () => page.mouse.up();
  },
  "dragging with a finger": async (page, from, to) => {
    const hand = await finger(page);
    await hand.drag(from, to);
    return hand.up;
  },
  taps: async (page, from, to) => {
    for (const name of [from, "1,1", to]) await dial(page, name).tap();
    return () => dial(page, to).tap();
  },
  keyboard: async (page, from, to) => {
    await page.keyboard.press("Tab");
    await dial(page, from).focus();
    await page.keyboard.press(from === "0,1" ? "m" : "Enter");
    for (let step = 0; step < Number(from[2]) - Number(to[2]); step++) await page.keyboard.press("ArrowLeft");
    await expect(page.locator(".spoken")).toContainText(`On dial ${to}:`);
    return () => page.keyboard.press("Enter");
  },
};

for (const [way, carry] of Object.entries(WAYS)) {
  test(`a lost game is won by ${way}, and what is shown while carrying is what is got`, async ({ page }) => {
    await open(page);
    for (const name of LOSS.split(" ")) await dial(page, name).tap();
    await expect(page.locator(".teaching")).toBeVisible();
    for (const [from, to] of MOVES) {
      const before = await state(page);
      const drop = await carry(page, from, to);
      await expect(page.locator(".gain")).toBeVisible();
      const [score, gain] = await page.locator(".figure, .gain").allTextContents();
      expect(await state(page)).toEqual(before);
      await drop();
      await expect.poll(() => clicks(page)).not.toBe(before.clicks.join(" "));
      const { degrees } = await state(page);
      const number = (text) => Number(text.replace("−", "-").replace(/[,°]/g, ""));
      expect([number(score), number(gain)]).toEqual([degrees, degrees - before.degrees]);
    }
    await expect(note(page)).toContainText("You win with 10,800°");
    await reload(page);
    await tap(page, "undo undo");
    expect(await clicks(page)).toBe(LOSS);
    await expect(page.locator(".teaching")).toHaveCount(0);
  });
}

test("holding shows a chain, letting go clicks once, and sliding off cancels", async ({ page }) => {
  await open(page);
  const hand = await finger(page);
  await hand.down("2,2");
  await expect(page.locator(".gain")).toHaveText("+270°");
  await hand.slide("3,3");
  await expect(page.locator(".gain")).toHaveCount(0);
  await hand.up();
  await hand.down("0,0");
  await expect(page.locator(".gain")).toHaveText("+450°");
  await hand.up();
  await expect(page.locator(".gain")).toHaveCount(0);
  await dial(page, "4,4").tap();
  expect(await clicks(page)).toBe("0,0 4,4");
  await dial(page, "2,1").hover();
  await expect(page.locator(".gain")).toHaveText("+360°");
});

test("a click that is dropped off the board, where it was or on a locked dial stays", async ({ page }) => {
  await open(page, "#play?cells=2,2+1,1&clicks=2,2&v=1");
  const [before, hand] = [await state(page), mouse(page)];
  for (const end of [{ x: 5, y: 5 }, "2,2", "0,0"]) {
    await hand.drag("2,2", "1,1");
    await hand.slide(end);
    await hand.up();
    expect(await state(page)).toEqual(before);
  }
  await tap(page, "0,0");
  await expect(note(page)).toContainText("That dial is locked");
  await solveByHints(page);
  await reload(page);
  expect(await described(page)).toMatchObject({ cells: "1,1 2,2" });
  expect(await clicks(page)).toMatch(/^((1,1|2,2) ?)+$/);
});

test("Escape puts a lifted click back", async ({ page }) => {
  await open(page, `#play?clicks=${LOSS}&v=1`);
  await dial(page, "4,4").focus();
  for (const key of ["m", "ArrowUp"]) await page.keyboard.press(key);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  expect(await clicks(page)).toBe(LOSS);
  await expect.poll(() => drawnBoard(page)).toBe((await state(page)).board);
});

test("in a post a swipe over a click scrolls, and a drag that begins sideways moves it", async ({
  page,
  blog,
}) => {
  await blog(`${SCRIPT}<ten-steps clicks="3,2"></ten-steps><div style="height:3000px"></div>`);
  await ready(page);
  const hand = await finger(page);
  await hand.drag("3,2", "3,3");
  await hand.slide("1,2");
  await hand.up();
  await expect.poll(() => clicks(page)).toBe("1,2");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  // With the page's timers stopped, a slow machine cannot make a hold of the swipe.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await hand.drag("1,2", { x: 195, y: 20 });
  await hand.up();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await clicks(page)).toBe("1,2");
});

test("a hint's marks stay while they are followed by hand, and go at any other move", async ({ page }) => {
  await open(page, "#play?clicks=2,2x5+0,4x5&v=1");
  await tap(page, "hint");
  const marked = page.locator(".used .marked");
  const count = await marked.count();
  expect(count).toBeGreaterThan(2);
  await marked.first().click();
  await expect(marked).toHaveCount(count - 1);
  await tap(page, "hint");
  await expect(note(page)).toContainText(/Move the marked click to the ring\. That is [+−]/);
  const [, from, to] = /Marked: (\d,\d)\. The ring is on dial (\d,\d)/.exec(
    await page.locator(".spoken").textContent(),
  );
  await mouse(page).drag(from, to);
  await page.mouse.up();
  await expect(marked).toHaveCount(count - 2);
  await tap(page, "0,4");
  await expect(marked).toHaveCount(0);
  await expect(action(page, "hint")).toHaveText("Hint");
});

test("a half-played link tells the rule, and a poor rank is a share", async ({ page }) => {
  await open(page, "#play?clicks=2,2x6&v=1");
  await expect(note(page)).toContainText("it turns 90°");
  await tap(page, "2,2 2,2 2,2 2,2");
  await expect(note(page)).toContainText(/Top \d+%\./);
});
