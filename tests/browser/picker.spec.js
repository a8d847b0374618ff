import {
  action,
  expect,
  expectAccessible,
  open,
  reload,
  stepTitles,
  tap,
  test,
  tool,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce", viewport: { width: 1280, height: 720 } });

test("ticked steps are a lesson, with their minutes, their notes and a short link", async ({ page }) => {
  const tick = (name) => page.getByRole("checkbox", { name });
  const total = page.locator(".total p");
  await open(page, "#lab");
  await tool(page, "lesson");
  await tap(page, "add-step");
  await page.getByLabel("Title of step 1").fill("Mine");

  await visit(page, "#lecture");
  await tap(page, "pick-steps");
  await tick("The whole lecture").check();
  await expect(total).toHaveText("45 minutes 33 steps");
  await tap(page, "untick");
  await tick("The game").check();
  await page.getByLabel("Steps of “The inverse”").click();
  await tick("19 clicks lead home").check();
  await expect(total).toHaveText("7.5 minutes 3 steps");
  await tap(page, "from-algebra");
  await expect(tick("The game")).toBeChecked();
  await tick("Its structure").check();
  await expect(total).toHaveText("17.5 minutes 6 steps");
  await expectAccessible(page);

  await tap(page, "present-picked");
  await expect(page).toHaveURL(/#lesson\?/);
  await expect(page.locator(".pager")).toContainText("1 / 6");
  await page.goBack();
  await tap(page, "pick-steps");
  const link = await action(page, "present-picked").getAttribute("href");
  expect(link.length).toBeLessThan(200);
  await tap(page, "add-picked");
  await expect(page.locator(".minutes")).toHaveText("17.5 minutes, and 1 step of your own");
  await page.getByLabel("Notes of step 6").fill("Slowly");

  // This site is on localhost, which others cannot open.
  await expect(page.getByLabel("Public address")).toHaveCount(0);
  await tap(page, "lesson-link");
  await page.getByLabel("Public address").fill("example.org/ten");
  await tap(page, "use-site");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    /^https:\/\/example\.org\/ten\/#lesson\?.{0,400}Slowly.{0,100}$/,
  );

  await tap(page, "pick-steps");
  await tick("Four for one").check();
  await tap(page, "edit-picked");
  await expect(stepTitles(page)).toHaveCount(2);
  await reload(page);
  await tap(page, "undo-lesson");
  await expect(stepTitles(page).first()).toHaveValue("Mine");

  await tap(page, "present");
  await expect(page.locator(".pager")).toContainText("1 / 7");
  for (let step = 1; step < 5; step++) await page.keyboard.press("PageDown");
  await reload(page);
  await expect(page.locator(".caption")).toContainText("Its structureMake it diagonal");
  const [notes] = await Promise.all([page.waitForEvent("popup"), tap(page, "notes")]);
  await expect(notes.locator("body")).toContainText("P makes one operation");
  await notes.keyboard.press("PageDown");
  await expect(notes.locator("body")).toContainText("Slowly");
});

stateTest("the editor names exercises, and refuses one that does not exist", async ({ page }) => {
  const steps = [
    { exercise: 9 },
    { exercise: "order-sevn" },
    { exercise: 99 },
    { exercises: "order-seven" },
  ].map((scene) => ({ scene: { mode: "exercises", ...scene } }));
  const field = (step) => page.getByLabel(`Exercise of step ${step}`);
  await open(page, "#lab");
  await tool(page, "lesson");
  await action(page, "open-lesson").setInputFiles({
    name: "a.json",
    mimeType: "text/plain",
    buffer: Buffer.from(JSON.stringify({ version: 2, steps })),
  });
  await expect(field(1).locator(":checked")).toHaveText("Order 3");
  await expect(field(4)).toHaveValue("order-seven");
  for (const [step, name] of [
    [2, "order-sevn"],
    [3, "99"],
  ]) {
    await expect(page.getByRole("alert")).toContainText(`step ${step}: there is no exercise “${name}”`);
    await expect(action(page, "present")).toHaveCount(0);
    await field(step).selectOption("order-seven");
  }
  await expect(action(page, "present")).toBeVisible();
});
