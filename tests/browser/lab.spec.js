import {
  ALL_UP,
  action,
  drawnBoard,
  expect,
  expectAccessible,
  open,
  state,
  table,
  tap,
  test,
  tool,
  toolsInIndex,
} from "../support/page.js";
import { stateTest } from "../support/state.js";
import { holdPlayback } from "../support/timers.js";

test.use({ painted: false });

stateTest("each identity is shown as a table and played as real clicks", async ({ page }) => {
  await open(page, "#lab");
  const identities = [
    ["21112/10001/10001/10001/21112", 20, 100],
    ["20002/02120/01010/02120/20002", 20, 136],
    ["20002/02020/00400/02020/20002", 20, 140],
    ["23232/32123/21012/32123/23232", 52, 320],
    ["00000/00000/0010400/00000/00000", 104, 1080],
  ];
  for (const [index, [counts, total, turns]] of identities.entries()) {
    await page.getByLabel("Which identity").selectOption({ index });
    expect(await table(page, "Identity")).toBe(counts);
    await tap(page, "identity");
    const now = await state(page);
    expect([now.board, now.clicks.length, now.turns]).toEqual([ALL_UP, total, turns]);
    await tap(page, "restart");
  }
});

stateTest("an inverse adds degrees where undo takes them back", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "2,2");
  expect(await table(page, "Inverse")).toBe("20002/02020/00300/02020/20002");
  await tap(page, "inverse");
  expect(await state(page)).toMatchObject({ board: ALL_UP, turns: 140, stepsLeft: null });
  await tap(page, "skip");
  await expect(page.locator(".note")).toContainText("Back at the start");
  await tap(page, "undo");
  await expect(page.locator(".note")).toContainText("Undo took back 12,330°");
});

stateTest("the element of order 2 and the 104 centre clicks", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "0,0 0,4 1,1 1,3 2,2 2,2 3,1 3,3 4,0 4,4");
  expect((await state(page)).turns).toBe(42);
  await tool(page, "order");
  await expect(page.getByText("2 order of the clicks")).toBeVisible();
  await open(page, "#lab?clicks=2,2x104&v=1");
  await expect.poll(() => state(page)).toMatchObject({ board: ALL_UP, turns: 1080 });
});

stateTest("a start with a cycle plays, and says why there is no inverse", async ({ page }) => {
  await open(page, "#lab?start=RL/UU&v=1");
  await tap(page, "0,0");
  expect((await state(page)).turns).toBe(3);
  await expect(page.locator(".scene")).toContainText("form a cycle");
});

const panel = (page) => page.locator(".panel");

test("playback pauses, steps, goes back, scrubs and skips", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "identity play");
  const scrub = page.getByRole("slider");
  await scrub.fill("0");
  await expect(panel(page)).toContainText("20 clicks to go");
  for (const [control, turn] of [
    ["step", 1],
    ["step", 2],
    ["step-click", 5],
    ["step-click", 11],
    ["back", 10],
    ["back-click", 5],
  ]) {
    await tap(page, control);
    await expect(page.locator(".scrub")).toHaveText(`turn ${turn} of 100`);
  }
  await expect(panel(page)).toContainText("0 / 25 gone round once");
  await tap(page, "skip");
  await expect(panel(page)).toContainText("25 / 25 gone round once");
  await expect.poll(() => drawnBoard(page)).toBe(ALL_UP);
});

stateTest("a tap while paused clicks the board that is on screen", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "identity");
  await page.getByRole("slider").fill("5");
  await tap(page, "4,4");
  expect((await state(page)).clicks.join(" ")).toBe("0,0 4,4");
});

test("102,960 clicks on a corner play within twelve seconds of the page's clock", async ({ page }) => {
  await page.clock.install();
  await open(page, "#lab");
  await page.getByLabel("Which identity").selectOption("corner");
  await page.clock.pauseAt(Date.now() + 60_000);
  await action(page, "identity").dispatchEvent("click");
  for (let second = 0; second < 5; second++) await page.clock.fastForward(1000);
  await expect(action(page, "play")).toHaveAccessibleName("Pause");
  for (let second = 5; second < 12; second++) await page.clock.fastForward(1000);
  await expect(page.locator(".scrub")).toHaveText("turn 392,040 of 392,040");
});

stateTest("a typed table is judged, and one of another size is offered its board", async ({ page }) => {
  await open(page, "#lab");
  await tool(page, "identity");
  const cases = [
    ["20002/02020/00400/02020/20002", "This is an identity"],
    ["1\t\t\t\t1\n\t1\t\t1\t\n\t\t2\t\t\n\t1\t\t1\t\n1\t\t\t\t1", "Its order is 2"],
    ["1 2\n3 <b>", "line 2: “<b>” is not a whole number"],
    ["2 2\n2 2", "This table is 2x2"],
  ];
  for (const [typed, verdict] of cases) {
    await page.getByLabel("Type or paste").fill(typed);
    await expect(panel(page)).toContainText(verdict);
  }
  await tap(page, "use-size identity");
  expect(await state(page)).toMatchObject({ board: "UU/UU", turns: 16 });
});

stateTest("the inverse can be hidden, tried by any way home, and revealed", async ({ page }) => {
  await open(page, "#lab?size=1x2&clicks=0,0&v=1");
  await tool(page, "inverse");
  await tap(page, "hide");
  expect(await table(page, "Inverse")).toBe("??");
  await tap(page, "0,1");
  await expect(panel(page)).toContainText("4 clicks to get back");
  await tap(page, "0,0 0,0 0,1 0,1");
  await expect(panel(page)).toContainText("Back at the start in 5 clicks, the fewest possible");
  await tap(page, "scramble reveal");
  expect(await table(page, "Inverse")).toMatch(/^\d\d$/);
});

stateTest("counts, pile and board stay linked", async ({ page }) => {
  await open(page, "#lab");
  await tool(page, "views");
  await expect.poll(() => table(page, "Recurrent pile")).toBe("23232/32123/21012/32123/23232");
  await page.getByRole("table", { name: "Recurrent pile" }).locator("td").nth(12).click();
  await expect.poll(() => table(page, "Recurrent pile")).toBe("23232/32123/21112/32123/23232");
  expect(await table(page, "Click counts")).toBe("00000/00000/00100/00000/00000");
  await open(page, "#lab?clicks=2,2x103&show=views&v=1");
  await expect.poll(() => table(page, "Recurrent pile")).toBe("23132/30303/13331/30303/23132");
});

stateTest("two boards side by side end alike", async ({ page }) => {
  await open(page, "#lab");
  await holdPlayback(page);
  await tool(page, "compare");
  await tap(page, "1,1 2,3 0,0 shuffle skip");
  await expect(panel(page)).toContainText("The same board, and equal odometers");
  await tool(page, "four");
  await tap(page, "0,2 skip");
  await expect(panel(page)).toContainText("The same board.");
  expect((await state(page)).clicks.join(" ")).toBe("0,2 0,2 0,2 0,2");
  await tool(page, "start");
  expect((await state(page)).clicks.join(" ")).toBe("1,1 2,3 0,0");
});

stateTest("chosen dials give a subgroup, and only they can be clicked", async ({ page }) => {
  await open(page, "#lab");
  await tool(page, "subgroup");
  await tap(page, "1,1");
  await expect(panel(page)).toContainText(/54,912.*593,049,600/);
  await tap(page, "click-dials 0,0 1,1");
  expect((await state(page)).clicks).toEqual([[1, 1]]);
});

stateTest("structure, Laplacian and working unfold on request", async ({ page }) => {
  await open(page, "#lab?clicks=2,2&show=structure&v=1");
  await expect(panel(page)).toContainText("ℤ4 ⊕ ℤ16 ⊕ ℤ48 ⊕ ℤ102960 ⊕ ℤ102960");
  for (const summary of await page.locator("summary").all()) await summary.click();
  for (const shown of [" 4 -1  0", "23/52", "back after 104 additions"])
    await expect(panel(page)).toContainText(shown);
  expect(await table(page, "least y with yΔ′ ≥ σ")).toBe("11111/12221/12321/12221/11111");
});

for (const workers of ["allowed", "refused"]) {
  test(`a large board's group is worked out with workers ${workers}`, async ({ page }) => {
    if (workers === "refused")
      await page.addInitScript("Worker = class { constructor() { throw new Error('no'); } }");
    const started = [];
    page.on("worker", (worker) => started.push(worker));
    await open(page, "#lab?size=12&show=subgroup&v=1");
    await tap(page, "subset-topRow");
    await expect(panel(page)).toContainText(/order1 its index/);
    expect(started.length > 0).toBe(workers === "allowed");
  });
}

test("the start can be edited into a cycle, is saved, and can be put back", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "4,4");
  await tool(page, "edit");
  await page.locator(".field select").first().selectOption("2");
  await tap(page, "0,0 0,1 0,1 0,1");
  await expect(panel(page)).toContainText("(0,0 → 0,1) form a cycle");
  await tap(page, "put-back");
  expect((await state(page)).clicks).toEqual([[4, 4]]);
  await page.getByLabel("The start, as rows").fill("→←\n↑↑");
  await page.keyboard.press("Tab");
  await page.reload();
  await expect.poll(() => state(page)).toMatchObject({ board: "RL/UU" });
});

test("axe finds nothing in any tool", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#lab");
  await tap(page, "2,2 identity");
  for (const name of await toolsInIndex(page)) {
    await tool(page, name);
    if (name === "lesson") await tap(page, "add-step");
    await expectAccessible(page);
  }
  await tap(page, "tools");
  await expectAccessible(page);
});
