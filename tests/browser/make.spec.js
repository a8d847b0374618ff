// Making a puzzle, sending it and keeping it.
import { readFileSync } from "node:fs";
import {
  action,
  described,
  expect,
  expectAccessible,
  open,
  reload,
  solveByHints,
  tap,
  test,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

const PHONE = { reducedMotion: "reduce", viewport: { width: 390, height: 664 } };
test.use(PHONE);

const { stored } = JSON.parse(readFileSync(new URL("../compatibility/made-1.json", import.meta.url)));
const note = (page) => page.locator(".note");
const listed = (page) => page.locator(".made section");

async function sent(page) {
  await tap(page, "send-puzzle");
  const link = await page.locator(".copy textarea").inputValue();
  await tap(page, "close");
  return new URL(link).hash;
}

test("a puzzle is made on a phone, and solved in another profile", async ({ page, browser }) => {
  await open(page, "#levels");
  await tap(page, "map make");
  await action(page, "size").selectOption("3x3");
  await tap(page, "1,1 1,1 1,1 1,1");
  await expect(note(page)).toContainText("with 2 answers");
  const twoWays = await sent(page);
  // The first two dials of the middle row now point at each other.
  await tap(page, "restart turn 1,0 1,1 1,1 1,1 click 0,0 1,1 2,0 lock 0,0 click 0,0");
  await expect(note(page)).toContainText("one answer. That dial is locked");
  await tap(page, "0,2");
  await expectAccessible(page);
  const riddle = await sent(page);
  await tap(page, "as-score");
  await expect(note(page)).toContainText("720°. The best is");
  const score = await sent(page);
  await page.evaluate(() => board.share());
  await expect(page.locator(".copy textarea")).toHaveValue(/#puzzle\?level=made-[\w-]+&v=1$/);
  expect(new URL(page.url()).hash).toBe("#make");

  const friend = await (await browser.newContext(PHONE)).newPage();
  await open(friend, riddle);
  await tap(friend, "0,2 2,0");
  await reload(friend);
  await tap(friend, "1,1");
  await expect(note(friend)).toContainText("Solved! Perfect");
  await tap(friend, "challenge");
  await open(page, new URL(await friend.locator(".copy textarea").inputValue()).hash);
  await expect(page.locator(".to-beat")).toHaveText("Match 3 moves");
  await expect(note(page)).toContainText("A click turns a dial");
  await tap(page, "hint 0,2 2,0 1,1");
  await expect(note(page)).toHaveText("Your friend wins.");
  await tap(friend, "close");
  await open(friend, twoWays);
  await tap(friend, "hint 0,1 1,0 1,2 2,1");
  await expect(note(friend)).toContainText("one of its 2 answers");
  await visit(friend, score);
  await expect(friend.locator(".asks")).toHaveText("Beat 720°");
  await tap(friend, "0,2 1,1 2,0");
  await expect(friend.locator(".asks")).toHaveText("You matched 720°");
  await visit(friend, riddle.slice(0, -1));
  await expect(friend.getByRole("alert")).toContainText("cut short");
  await friend.context().close();
});

test("the lab's board comes along, and the list outlasts a tab, a deletion and a restore", async ({
  page,
  context,
}) => {
  await open(page, "#lab?size=3x4&clicks=1,1+0,2&v=1");
  await tap(page, "tools make");
  await expect.poll(() => described(page)).toMatchObject({ mode: "make", size: "3x4", clicks: "1,1 0,2" });
  await expect(page).toHaveURL(/#make$/);
  await sent(page);
  await visit(page, "#make?size=2x2&clicks=0,0x8&v=1");
  await expect(page.getByRole("alert")).toContainText("only the board came along");
  const other = await context.newPage();
  await open(other, "#make");
  await tap(other, "0,1");
  await sent(other);
  await other.close();
  await tap(page, "my-puzzles");
  await expect(listed(page)).toHaveCount(2);
  await expectAccessible(page);
  await tap(page, "delete");
  await expect(listed(page)).toHaveCount(1);
  await tap(page, "undo");
  await reload(page);
  await expect(listed(page)).toHaveCount(2);

  const puzzles = { ...stored, puzzles: [...stored.puzzles, { ...stored.puzzles[0], level: "made-1" }] };
  await page.locator("#open-menu").click();
  await page.locator("#restore").click();
  await page.locator("input[type=file]").setInputFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify({ version: 1, backup: { puzzles } })),
  });
  await expect(page.locator(".outcome")).toContainText("Puzzle 2 of the list is damaged");
  await tap(page, "close");
  await expect(listed(page)).toHaveCount(3);
  await listed(page).last().locator("[data-action=edit]").click();
  expect(await sent(page)).toBe(`#puzzle/${stored.puzzles[0].level}`);
});

stateTest("hints solve a made score from a start with a cycle, and earn nothing", async ({ page }) => {
  await open(page, `#puzzle/${stored.puzzles[0].level}`);
  await tap(page, "hint");
  await solveByHints(page);
  await expect(note(page)).toContainText("That is a best play");
  await expect(page.locator(".asks")).toHaveText("Beat 720°");
});
