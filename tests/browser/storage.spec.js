import { expect, open, ready, state, tap, test } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ reducedMotion: "reduce" });

const SAVE = "ten-steps:game:play";
const clicks = async (page) => (await state(page)).clicks.join(" ");

test("a game resumes after a reload, with its undo and redo", async ({ page }) => {
  await open(page);
  await tap(page, "0,0 2,2 1,1 undo");
  await page.reload();
  await ready(page);
  expect(await clicks(page)).toBe("0,0 2,2");
  await tap(page, "redo");
  expect(await clicks(page)).toBe("0,0 2,2 1,1");
});

stateTest("a link replays its clicks and leaves the saved game alone", async ({ page }) => {
  await open(page);
  await tap(page, "0,0 2,2 2,2");
  await page.getByRole("button", { name: "Menu" }).click();
  await tap(page, "share");
  const link = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash;
  expect(link).toBe("#play?size=5x5&steps=10&target=10000&clicks=0,0+2,2x2&v=1");
  await tap(page, "close");
  await tap(page, "restart 4,4");

  await open(page, link);
  await expect.poll(() => clicks(page)).toBe("0,0 2,2 2,2");
  await tap(page, "3,3");
  await page.reload();
  await ready(page);
  expect(await clicks(page)).toBe("0,0 2,2 2,2 3,3");
  await page.getByRole("link", { name: "Back to my game" }).click();
  await expect.poll(() => clicks(page)).toBe("4,4");
});

for (const [link, cause] of [
  ["#play?size=5x5&clicks=0,0+2,", "cut short"],
  ["#play?clicks=9,9&v=1", "off the 5x5 board"],
  ["#play?clicks=0,0x11&v=1", "no clicks are left"],
  ["#play?clicks=%E0%A4%A&v=1", "cannot read a click"],
  ["#play?clikcs=0,0&v=1", "damaged"],
  ["#play?v=3", "newer version"],
  ["#constructor", "no such place"],
]) {
  stateTest(`${link} gives a message and a playable board`, async ({ page }) => {
    await open(page, link);
    await expect(page.getByRole("alert")).toContainText(cause);
    await tap(page, "2,2");
    expect(await clicks(page)).toBe("2,2");
  });
}

const badMove = {
  version: 1,
  size: "5x5",
  start: "U",
  steps: 10,
  target: 1,
  history: { moves: ["7"], cursor: 1 },
};
for (const damaged of ['{"version":1,"hist', "null", '{"version":1}', JSON.stringify(badMove)]) {
  stateTest(`the damaged save ${damaged} is kept aside`, async ({ page }) => {
    await open(page);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE, damaged]);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("could not be read");
    await tap(page, "2,2");
    expect(await page.evaluate((key) => localStorage.getItem(`${key}:unreadable:1`), SAVE)).toBe(damaged);
  });
}

stateTest("a save from a newer version is not touched", async ({ page }) => {
  await open(page);
  await page.evaluate((key) => localStorage.setItem(key, '{"version":99}'), SAVE);
  await page.reload();
  await tap(page, "2,2");
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE)).toBe('{"version":99}');
});

test("two tabs share one game", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page);
  await open(other);
  await tap(other, "1,1");
  await expect.poll(() => clicks(page)).toBe("1,1");
});

stateTest("play goes on where storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await open(page);
  await tap(page, "2,2");
  expect(await clicks(page)).toBe("2,2");
});
