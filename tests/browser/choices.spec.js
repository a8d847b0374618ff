// What was chosen on screen is what a picture, a tag or a lesson gets.
import { test } from "../support/host.js";
import { action, described, expect, open, reload, share, state, table, tap, tool } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce" });

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const panel = (page) => page.locator(".panel");
const back = (page) => page.getByRole("button", { name: "Back to the demonstration" });
const digitsOf = (latex) =>
  latex
    .split("\\\\")
    .map((row) => row.replace(/\D/g, ""))
    .join("/");

async function present(page) {
  await tool(page, "lesson");
  await tap(page, "add-step present");
  await expect(page.locator(".pager")).toBeVisible();
  await expect(page.locator(".caption [role=alert]")).toHaveCount(0);
}

const TYPED = "10001/01010/00200/01010/10001";
for (const [show, choice, counts] of [
  ["start", "recurrent", "23232/32123/21012/32123/23232"],
  ["start", "2", "20002/02120/01010/02120/20002"],
  ["start", "centre", "00000/00000/0010400/00000/00000"],
  ["identity", "centre", "00000/00000/0010400/00000/00000"],
  ["identity", undefined, TYPED],
]) {
  stateTest(
    `${choice ?? "a typed table"}, played in “${show}”, reaches a picture, a tag and a lesson`,
    async ({ page, blog }) => {
      await open(page, "#lab");
      await tap(page, "0,1");
      await tool(page, show);
      await (choice
        ? page.getByLabel("Which identity").selectOption(choice)
        : page.getByLabel("Type or paste").fill(counts));
      await tap(page, "identity");
      await share(page);
      await tap(page, "tab-tag tab-picture");
      await action(page, "format").selectOption("matrix");
      expect(digitsOf(await box(page, "LaTeX matrix").inputValue())).toBe(counts);
      await tap(page, "tab-tag");
      const tags = [];
      for (const form of ["lab", "demo", "figure"]) {
        await page.getByLabel("Show as").selectOption(form);
        tags.push(await box(page, "Tag").inputValue());
      }
      await tap(page, "close");
      await present(page);
      expect(await table(page, "Identity")).toBe(counts);
      for (const tag of tags) {
        await blog(tag);
        await expect(page.locator("table").first()).toHaveText(counts.replaceAll("/", ""));
      }
    },
  );
}

for (const [name, choose, shown] of [
  ["a subgroup", (page) => tool(page, "subgroup").then(() => tap(page, "1,1")), "54,912"],
  [
    "the opening tables",
    (page) => page.getByLabel("Which identity").selectOption("3"),
    /Shortest 3.*Inverse/,
  ],
  [
    "an open Laplacian",
    (page) => tool(page, "structure").then(() => page.locator("summary").first().click()),
    " 4 -1  0",
  ],
  [
    "a 2×2 table",
    (page) => tool(page, "identity").then(() => page.getByLabel("Type or paste").fill("2 2\n2 3")),
    /2223.*This table is 2x2/,
  ],
]) {
  stateTest(`${name} is there in a lesson`, async ({ page }) => {
    await open(page, "#lab");
    await choose(page);
    await expect(panel(page)).toContainText(shown);
    await present(page);
    await expect(panel(page)).toContainText(shown);
  });
}

stateTest("the builder says what a form cannot hold", async ({ page }) => {
  for (const [address, form, said] of [
    ["#play", "lab", "no limit on clicks"],
    ["#lab?show=subgroup&v=1", "figure", "only the board or one table"],
    ["#daily/2026-12-25", "today", "neither this date"],
  ]) {
    await open(page, address);
    await share(page);
    await tap(page, "tab-tag");
    await expect(page.getByText(said)).toHaveCount(0);
    await page.getByLabel("Show as").selectOption(form);
    await expect(page.getByText(said)).toBeVisible();
    await tap(page, "close");
  }
});

stateTest("a new table takes the place of the old one's result", async ({ page }) => {
  await open(page, "#lab");
  await tool(page, "identity");
  await page.getByLabel("Type or paste").fill("20002/02020/00400/02020/20002");
  await tap(page, "identity");
  await expect(panel(page)).toContainText("25 / 25");
  await page.getByLabel("Type or paste").fill(TYPED);
  expect(await table(page, "Identity")).toBe(TYPED);
  await expect(panel(page)).not.toContainText("on their mark");
  await expect(page.locator(".scrub")).toHaveCount(0);
});

stateTest("undo goes back into a demonstration that a click left", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "identity");
  await page.getByRole("slider").fill("37");
  await tap(page, "4,4");
  await reload(page);
  await tap(page, "undo");
  await expect(page.locator(".scrub")).toHaveText("turn 37 of 100");
  expect((await state(page)).clicks).toHaveLength(20);
});

stateTest("on every step with a demonstration, a click on the board leaves a way back", async ({ page }) => {
  await open(page, "#lecture");
  let tried = 0;
  for (let step; step !== (await described(page)).step; await page.keyboard.press("PageDown")) {
    step = (await described(page)).step;
    if (step === "chart") break;
    // A tap on the matrix picks a row, and leaves nothing to go back from.
    if (step === "game" || step === "group") continue;
    const scripted = JSON.stringify(await state(page));
    await tap(page, step === "subgroup-row" ? "0,1" : step === "subgroup-centre" ? "2,2" : "1,1");
    if (step === "inverse") await tap(page, "inverse");
    await expect(back(page), step).toBeVisible();
    await back(page).click();
    expect(JSON.stringify(await state(page)), step).toBe(scripted);
    await expect(back(page)).toHaveCount(0);
    tried++;
  }
  expect(tried).toBe(29);
});

test("the room's clicks outlast paging and a reload, and go into a link", async ({ page, browser }) => {
  await open(page, "#lecture/game");
  await tap(page, "0,0 2,2 next previous undo");
  expect((await state(page)).clicks).toEqual([[0, 0]]);
  await tap(page, "next");
  await reload(page);
  await tap(page, "previous");
  expect((await state(page)).clicks).toEqual([[0, 0]]);
  await share(page);
  const friend = await browser.newPage();
  await friend.goto(await box(page, "Link").inputValue());
  await expect(action(friend, "undo")).toBeEnabled();
  expect((await state(friend)).clicks).toEqual([[0, 0]]);
  await friend.close();
});
