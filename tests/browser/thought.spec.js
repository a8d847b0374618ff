// Puzzles that are thought out, and results that are sent to a friend.
import { load } from "ten-steps/engine";
import { finger } from "../support/gestures.js";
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
  test,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 664 }, hasTouch: true });

const { Level } = await load();
const BEST = "0,0 0,4 1,3 2,2 2,2 3,2 3,3 4,1 4,4 1,1";
const note = (page) => page.locator(".note");
const answerOf = (level) => level.reasoning("").hint.solution.join(" ");
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }, null, 0));

test("a riddle is solved in pencil, and is Perfect", async ({ page }) => {
  await open(page, "#riddle/1/1");
  await tap(page, "pencil 0,2 1,0 pencil-round 1,0");
  await expectAccessible(page);
  await tap(page, "pencil");
  await dial(page, "2,2").focus();
  await page.keyboard.type("12");
  await dial(page, "0,2").press("Backspace");
  await reload(page);
  expect((await described(page)).pencil).toBe("1,0,5 2,2,12");
  await expect(dial(page, "1,0")).toHaveAttribute("aria-description", /note 5/);
  await tap(page, "undo");
  expect([(await described(page)).pencil, (await state(page)).turns]).toEqual(["0,2,1 1,0,5 2,2,12", 0]);
  await tap(page, answerOf(Level.riddle(1, 1)));
  await expect(note(page)).toContainText("Solved! Perfect");
  expect(await stored(page)).toContain('perfect\\":true');
});

test("in a riddle a look ahead is the first hint, and the next says which click is wrong and why", async ({
  page,
}) => {
  await open(page, "#riddle/1/1");
  await tap(page, "0,0 1,0 2,0");
  const [touch, before] = [await finger(page), await drawnBoard(page)];
  const carry = async (look) => {
    await touch.drag("0,0", "1,1");
    await expect(page.locator(".gesture")).toContainText("cancel");
    await look(await drawnBoard(page));
    await touch.slide({ x: 5, y: 5 });
    await touch.up();
  };
  await carry((shown) => expect(shown).toBe(before));
  await tap(page, "hint");
  await reload(page);
  await carry((shown) => expect(shown).not.toBe(before));
  await tap(page, "hint");
  await expect(note(page)).toContainText(/Move the marked click.*0 turns.*no chain.*takes no click/);
  await tap(page, `restart ${answerOf(Level.riddle(1, 1))}`);
  await expect(note(page)).toContainText("Solved! No other");
});

stateTest("a move that is gone back on is wasted, also after a restart and a reload", async ({ page }) => {
  await open(page, "#levels/first-click");
  await tap(page, "0,1 undo");
  await reload(page);
  await tap(page, "0,0");
  await expect(note(page)).toContainText("Three stars! No play");
});

test("holding a dial that has a click only looks, and dragging at once moves it", async ({ page }) => {
  await open(page);
  await tap(page, "2,2 0,0 4,4");
  await expect(note(page)).not.toContainText("Order never matters");
  const touch = await finger(page);
  await touch.down("2,2");
  await expect(page.locator(".gesture")).toHaveText("Slide off to cancel");
  await touch.slide("2,0");
  await touch.up();
  expect((await described(page)).clicks).toBe("2,2 0,0 4,4");
  await touch.drag("2,2", "2,0");
  await touch.up();
  expect((await described(page)).clicks).toBe("2,0 0,0 4,4");
});

stateTest("a game that cannot be won says so, and aims at its best", async ({ page }) => {
  const { target } = new Level("small-3").info();
  await open(page, "#play?size=3x3&steps=3&v=1");
  await expect(note(page)).toContainText(
    `No play here reaches 10,000°. Aim at the best there is, ${target.toLocaleString("en")}°.`,
  );
  await solveByHints(page);
  await expect(page.locator(".score.won")).toBeVisible();
});

test("a win says why it scored, and a challenge goes to a friend and back", async ({ page, browser }) => {
  const linkOn = async (it) => {
    await tap(it, "challenge");
    return it.locator("dialog textarea").inputValue();
  };
  await open(page);
  await expect(action(page, "challenge")).toHaveCount(0);
  await tap(page, BEST);
  await expect(page.locator(".worth")).toHaveText("6,542° from your dials+4,258° from the last board");
  await expect(action(page, "find-inverse")).toHaveAttribute("href", /#lab\?show=inverse&clicks=0,0\+0,4/);
  const link = await linkOn(page);
  expect(link.split("#")[1]).toMatch(/^duel\?rival=[\w-]{20,30}&v=1$/);

  const friend = await browser.newPage({ reducedMotion: "reduce" });
  await open(friend);
  await tap(friend, "4,4");
  await friend.goto(link);
  await expect(friend.locator(".to-beat")).toHaveText("Beat 10,800°");
  await tap(friend, "2,2 2,2 2,2");
  await friend.goto(`${process.env.SITE}manifest.json`);
  await friend.goto(link);
  await ready(friend);
  await expect(friend.locator(".stage")).toHaveCount(1);
  await tap(friend, "2,2 2,2 2,2 2,2 2,2 2,2 2,2");
  await expect(friend.locator(".sides .figure")).toHaveText(["6,480°", "10,800°"]);
  for (const board of await friend.locator(".sides .board").all())
    expect((await board.locator("canvas").boundingBox()).x).toBeCloseTo((await board.boundingBox()).x, 0);
  await expectAccessible(friend);
  await page.goto(await linkOn(friend));
  await expect(page.locator(".sides .figure")).toHaveText(["10,800°", "6,480°"]);
  await expect(note(page)).toHaveText("You win!");
  await open(friend, "#play");
  await expect.poll(async () => (await described(friend)).clicks).toBe("4,4");

  const answer = answerOf(Level.riddle(1, 1));
  await open(page, "#riddle/1/1");
  await tap(page, `2,2 undo ${answer}`);
  await friend.goto(await linkOn(page));
  await expect(friend.locator(".to-beat")).toHaveText("Beat 4 moves");
  await tap(friend, answer.split(" ")[0]);
  await reload(friend);
  await tap(friend, answer.split(" ").slice(1).join(" "));
  await expect(friend.locator(".sides section").first()).toContainText("3 movesPerfect");
  expect(await stored(friend)).not.toMatch(/ten-steps:progress|game:riddle/);
  await friend.close();
});
