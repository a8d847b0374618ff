// A link to a place opens one's own work there, and whatever was accepted opens again.
import { readFileSync } from "node:fs";
import { SCRIPT, test } from "../support/host.js";
import { action, described, expect, open, reload, stepTitles, tap, tool, visit } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ reducedMotion: "reduce" });

const LIMIT = 2 ** 20;
const answer = (page) => page.getByLabel("Your answer");
const storage = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
const choose = (page, name, contents) =>
  action(page, name).setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(contents) });
const sheet = (student, count) => JSON.stringify({ version: 1, student, answers: { "count-boards": count } });

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return readFileSync(await file.path());
}

stateTest("a link that only names a place opens one's own work there", async ({ page }) => {
  for (const [link, own, field, move] of [
    ["#exercises?exercise=count-boards&v=1", "#exercises/3", "answers", () => answer(page).fill("15")],
    ["#levels?level=classic-8&v=1", "#levels/classic-8", "clicks", () => tap(page, "1,1 next previous")],
    ["#riddle?grade=2&seed=7&v=1", "#riddle/2/7", "clicks", () => tap(page, "0,0")],
    ["#daily?date=2026-12-25&v=1", "#daily/2026-12-25", "clicks", () => tap(page, "0,0")],
    ["#lab?show=order&v=1", "#lab", "clicks", () => tap(page, "0,1")],
    ["#graph?tap=fire&v=1", "#graph", "fired", () => page.locator("[data-vertex=a]").first().click()],
    ["#play?v=1", "#play", "clicks", () => tap(page, "0,0")],
  ]) {
    await visit(page, link);
    await expect(page.locator("#shared")).toBeHidden();
    await move();
    const made = (await described(page))[field];
    expect(made, link).toBeTruthy();
    for (const address of [own, link]) {
      await visit(page, address);
      expect((await described(page))[field], address).toBe(made);
    }
  }
});

stateTest("a link to a tool takes it up each time, on the board that was kept", async ({ page }) => {
  await open(page, "#lab?show=smith&v=1");
  expect(await described(page)).toMatchObject({ size: "2x2", show: "smith" });
  await tool(page, "odometer");
  await tap(page, "0,1");
  for (let round = 0; round < 2; round++) {
    await open(page, "#lab?show=order&v=1");
    expect(await described(page)).toMatchObject({ size: "2x2", clicks: "0,1", show: "order" });
    await tool(page, "odometer");
    await reload(page);
    expect((await described(page)).show).toBe("odometer");
  }
  await open(page, "#euclid?show=nothing&v=1");
  await expect(page.getByRole("alert")).toContainText("nothing");
});

stateTest(
  "answers given in a lesson are one's own, and those that come with it are not",
  async ({ page }) => {
    const lesson = JSON.stringify({
      version: 1,
      steps: [{ scene: { mode: "exercises", exercise: "3" } }, {}],
    });
    const link = (fields) => `#lesson?${new URLSearchParams({ lesson, ...fields, v: 1 })}`;
    await open(page, link());
    await answer(page).fill("15");
    await tap(page, "next previous");
    await expect(answer(page)).toHaveValue("15");
    expect((await described(page)).changes).toBeUndefined();
    for (const address of ["#exercises/count-boards", link()]) {
      await visit(page, address);
      await expect(answer(page)).toHaveValue("15");
    }
    const before = await storage(page);
    await visit(
      page,
      link({ changes: JSON.stringify({ 1: { exercise: "3", answers: '{"count-boards":"7"}' } }) }),
    );
    await expect(answer(page)).toHaveValue("7");
    await answer(page).fill("8");
    expect(await storage(page)).toBe(before);
  },
);

stateTest(
  "one's own answers come back after going on from files, which are called what they are",
  async ({ page }) => {
    await open(page, "#exercises/count-boards");
    await answer(page).fill("15");
    await tap(page, "results");
    for (const [contents, words] of [
      ['{"version": 2, "steps": []}', "this is a lesson, not a sheet of answers"],
      [[0x7f, 0x45, 0x4c, 0x46, 0, 0, 1], "this is a binary file"],
    ]) {
      await choose(page, "open-answers", contents);
      await expect(page.getByRole("alert")).toContainText(words);
    }
    for (const student of ["A", "B"]) {
      await choose(page, "open-answers", sheet(student, "7"));
      await tap(page, "take-up");
    }
    await page.getByLabel("Your name").fill("C");
    await reload(page);
    await tap(page, "back-to-mine");
    expect((await described(page)).answers).toBe('{"count-boards":"15"}');
    await expect(action(page, "back-to-mine")).toHaveCount(0);
  },
);

stateTest("answers at the limit reopen from their save, their file and their link", async ({ page }) => {
  const long = '步"\\'.repeat(Math.floor(LIMIT / 3));
  const isWhole = async () => JSON.parse((await described(page)).answers)["count-boards"] === long;
  await open(page, "#exercises?show=results&v=1");
  await choose(page, "open-answers", sheet("", long));
  await tap(page, "take-up");
  await page.getByLabel("Your name").fill("Too much");
  await expect(page.getByText("limit of 1 MB").first()).toBeVisible();
  await reload(page);
  expect(await isWhole()).toBe(true);
  await choose(page, "open-answers", await downloaded(page, "export"));
  await tap(page, "take-up");
  await page.getByLabel("Public address").fill("example.org");
  await tap(page, "use-site");
  const box = page.getByLabel("Link", { exact: true });
  await expect(box).not.toHaveValue("");
  await visit(page, new URL(await box.inputValue()).hash);
  await page.getByLabel("Your name").fill("A");
  await expect(page).toHaveURL(/student=A/);
  await reload(page);
  await expect(page.getByLabel("Your name")).toHaveValue("A");
  expect(await isWhole()).toBe(true);
});

stateTest("a lesson just under the limit is saved, opened again and presented", async ({ page }) => {
  const steps = Array(4).fill({ title: "Long", notes: "步".repeat(Math.floor((LIMIT - 140) / 12)) });
  await open(page, "#lab?show=lesson&v=1");
  await choose(page, "open-lesson", JSON.stringify({ version: 2, steps }));
  const file = await downloaded(page, "save-lesson");
  expect(file.length).toBeGreaterThan(LIMIT);
  await tap(page, "clear-lesson");
  await choose(page, "open-lesson", file);
  await expect(stepTitles(page)).toHaveCount(4);
  await tap(page, "present");
  await expect(page.locator(".caption")).toContainText("Long");
});

stateTest("a flag is off when it says false in any case", async ({ page, blog }) => {
  await blog(
    `${SCRIPT}<ten-steps fill="False" page="FALSE" save=" False" sound="False" autoplay="fAlse"></ten-steps>`,
  );
  await tap(page, "0,0");
  const flags = await page
    .locator("ten-steps")
    .evaluate((it) => [
      it.fill,
      it.page,
      it.sound,
      it.autoplay,
      it.matches("[fill], [page]"),
      localStorage.length,
    ]);
  expect(flags).toEqual([false, false, false, false, false, 0]);
});
