import { ALL_UP, expect, open, state, tap, test } from "../support/page.js";

const table = async (page, name) =>
  (await page.getByRole("table", { name }).locator("tr").allTextContents()).join("/");

test("each identity is shown as a table and played as real clicks", async ({ page }) => {
  await open(page, "#lab");
  const identities = [
    ["21112/10001/10001/10001/21112", 20, 100],
    ["20002/02120/01010/02120/20002", 20, 136],
    ["20002/02020/00400/02020/20002", 20, 140],
    ["23232/32123/21012/32123/23232", 52, 320],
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

test("an inverse adds degrees where undo takes them back", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "2,2");
  expect(await table(page, "Inverse")).toBe("20002/02020/00300/02020/20002");
  await tap(page, "inverse");
  expect(await state(page)).toMatchObject({ board: ALL_UP, turns: 140, stepsLeft: null });
  await tap(page, "skip");
  await expect(page.locator(".note")).toContainText("12,330° more");
  await tap(page, "undo");
  await expect(page.locator(".note")).toContainText("Undo took back 12,330°");
});

test("the element of order 2 and the 104 centre clicks", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "0,0 0,4 1,1 1,3 2,2 2,2 3,1 3,3 4,0 4,4");
  expect((await state(page)).turns).toBe(42);
  await expect(page.getByText("10 clicks · order 2")).toBeVisible();
  await open(page, "#lab?clicks=2,2x104&v=1");
  await expect.poll(() => state(page)).toMatchObject({ board: ALL_UP, turns: 1080 });
});

test("a start with a cycle plays, and says why there is no inverse", async ({ page }) => {
  await open(page, "#lab?start=RL/UU&v=1");
  await tap(page, "0,0");
  expect((await state(page)).turns).toBe(3);
  await expect(page.locator(".scene")).toContainText("form a cycle");
});
