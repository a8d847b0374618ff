import { readFileSync } from "node:fs";
import { SCRIPT, test } from "../support/host.js";
import {
  action,
  described,
  expect,
  expectAccessible,
  open,
  ready,
  reload,
  state,
  tap,
  tool,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ reducedMotion: "reduce" });

const OFFLINE = new URL("../../dist/ten-steps-offline.html", import.meta.url).href;
const json = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url)));
const lessonAt = (lesson) => `#lesson?${new URLSearchParams({ lesson: JSON.stringify(lesson), v: 1 })}`;

test("every step has notes, which a second window shows with the next step", async ({ page }) => {
  const steps = [
    ...json("../../www/scenes/lesson/lecture.json").steps,
    ...json("../../www/scenes/lesson/algebra.json"),
  ];
  expect(new Set(steps.map((step) => step.id ?? step))).toEqual(
    new Set(Object.keys(json("../../www/scenes/lesson/notes.json"))),
  );
  await page.goto(`${OFFLINE}#lecture/inverse-guess`);
  const [notes] = await Promise.all([page.waitForEvent("popup"), tap(page, "notes")]);
  await expect(notes.locator("body")).toContainText(/P reveals the table.*Next: 19 clicks lead home/);
  await expect(notes.locator(".board > canvas")).toBeVisible();
  await notes.keyboard.press("PageDown");
  await expect(page).toHaveURL(/#lecture\/inverse$/);
  await expect(notes.locator("h1")).toContainText("19 clicks lead home");
});

test("marks turn no dial, F5 fills the screen, and keys work after a chapter is picked", async ({ page }) => {
  await open(page, "#lecture/game");
  await page.keyboard.press("m");
  const bare = await page.locator("canvas").screenshot();
  await tap(page, "2,2");
  expect([(await state(page)).turns, bare.equals(await page.locator("canvas").screenshot())]).toEqual([
    0,
    false,
  ]);
  await page.keyboard.press("F5");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.locator(".pager select").focus();
  await page.locator(".pager select").selectOption({ label: "14. The inverse" });
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#lecture\/inverse$/);
});

test("a step's number still leads where it did, also without the folder", async ({ page, blog }) => {
  for (const [number, step] of [
    [22, "group"],
    [23, "subgroup-centre"],
    [38, "euclid-why"],
  ]) {
    await visit(page, `#lecture/${number}`);
    expect((await described(page)).step).toBe(step);
  }
  await blog(`${SCRIPT}<ten-steps mode="lesson" step="group"></ten-steps>`);
  await expect(page.locator(".panel")).toContainText("32,565,539,635,200");
});

test("a formula is set in version 2, and a dollar sign stays one in version 1", async ({ page }) => {
  const steps = [{ caption: String.raw`$\mathbb{Z}_{8}$ costs \$5, and $\href{javascript:1}{x}$ <b>` }];
  await open(page, lessonAt({ version: 2, steps }));
  await expect(page.locator(".caption math msub")).toHaveCount(1);
  await expect(page.locator(".caption")).toContainText("costs $5");
  await expect(page.locator(".caption :is(a, b, [href])")).toHaveCount(0);
  await visit(page, lessonAt({ version: 1, steps }));
  await expect(page.locator(".caption")).toHaveText(steps[0].caption);
});

stateTest("chapters survive reordering, and notes and an exercise reach the lesson", async ({ page }) => {
  await open(page, "#lab");
  await tool(page, "lesson");
  await tap(page, "add-step add-step add-step add-exercise");
  for (const [label, text] of [
    ["here of step 1", "A"],
    ["here of step 3", "B"],
    ["Title of step 1", "first"],
    ["Caption of step 2", "$5"],
    ["Notes of step 2", "Slowly"],
  ])
    await page.getByLabel(label).fill(text);
  await page.getByLabel("Exercise of step 4").selectOption({ index: 8 });
  await page.getByLabel("Move step 1 down").click();
  await reload(page);
  const { format, steps } = await page.evaluate(() => JSON.parse(localStorage.getItem("ten-steps:lesson")));
  expect([format, steps.map(({ chapter }) => chapter), steps[1].title]).toEqual([
    3,
    ["A", undefined, "B", undefined],
    "first",
  ]);
  await expect(page.getByRole("img", { name: "Preview of step 4" })).toHaveCount(1);
  await action(page, "present").click();
  await expect(page.locator(".caption")).toHaveText("A$5");
  await page.keyboard.press("End");
  await expect(page.locator(".task")).toContainText("order 3");
});

test("answers are judged, saved and handed in, and a handed-in sheet leaves one's own alone", async ({
  page,
  browser,
}) => {
  await open(page, "#exercises");
  await tap(page, "0,0 check");
  await expect(page.locator(".verdict")).toContainText("7 clicks further on");
  await tap(page, "0,0 0,1 0,1 1,0 1,0 1,1 1,1");
  await expect(page.locator(".verdict")).toHaveText("Right.");
  await expectAccessible(page);
  await tap(page, "next 0,0 0,1 0,1 0,1 next");
  await page.getByLabel("Your answer").fill("16");
  await reload(page);
  await tap(page, "check");
  await expect(page.locator(".verdict")).toContainText("There are fewer");
  await tap(page, "results");
  await page.getByLabel("Your name").fill("<i>Li</i>");
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "export")]);
  await page.getByLabel("Public address").fill("example.org/ten");
  await tap(page, "use-site");
  const link = page.getByLabel("Link", { exact: true });
  await expect(link).toHaveValue(/^https:\/\/example\.org\/ten\/#exercises\?/);
  await expect(action(page, "set-homework")).toHaveAttribute("href", /#homework$/);

  const teacher = await browser.newPage({ locale: "en" });
  await teacher.goto(new URL(new URL(await link.inputValue()).hash, page.url()).href);
  await expect(teacher.locator(".panel")).toContainText("2 of 16 right");
  await teacher.locator("[data-exercise=trade]").click();
  await tap(teacher, "0,0 results");
  await expect(teacher.locator(".panel")).toContainText("2 of 16 right");
  await visit(teacher, "#exercises");
  await tap(teacher, "results");
  await action(teacher, "open-answers").setInputFiles(await file.path());
  await expect(teacher.locator(".panel")).toContainText("2 of 16 right <i>Li</i>");
  await tap(teacher, "back-to-mine");
  await expect(teacher.locator(".panel")).toContainText("0 of 16 right");
  await teacher.close();
});

test("Next stays under the mouse from step to step", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "#lecture/algebra");
  const { x, y, width, height } = await action(page, "next").boundingBox();
  for (let step = 2; step <= 7; step++) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(page.locator(".picker")).toContainText(`${step} /`);
    await ready(page);
  }
});
