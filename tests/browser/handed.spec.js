import { SCRIPT, test } from "../support/host.js";
import { action, expect, open, share, tap, tool, visit } from "../support/page.js";

test.use({ painted: false, reducedMotion: "reduce", acceptDownloads: false });

const expectPicture = async (picture, type) => {
  await expect(picture).toHaveAttribute("src", new RegExp(`^data:image/${type};base64,`));
  expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(
    50,
  );
};

test("without downloads a picture is there to be held or shared, and an SVG to be copied", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { shared: files[0].name });
  });
  await open(page, "#play?size=2x2&clicks=0,0&v=1");
  await share(page);
  await tap(page, "tab-tag tab-picture");
  for (const type of ["gif", "png"]) {
    await tap(page, `export-${type}`);
    await expectPicture(page.locator(".frame img"), type);
    await expect(page.locator(".handed")).toContainText("Press and hold");
  }
  await tap(page, "share-file");
  expect(await page.evaluate(() => window.shared)).toBe("ten-steps.png");
  await page.getByRole("button", { name: "SVG" }).click();
  await expect(page.getByLabel("ten-steps.svg")).toHaveValue(/^<svg /);
});

test.describe(() => {
  test("a sandpile in a sandbox hands over its picture, until the pile changes", async ({ page, blog }) => {
    const tag = `${SCRIPT}<ten-steps mode="sandpiles" size="60"></ten-steps>`;
    await blog(tag, { "content-security-policy": "sandbox allow-scripts allow-same-origin" });
    await tap(page, "png");
    await expectPicture(page.locator(".handed img"), "png");
    await page.locator("ten-steps").evaluate((element) => element.setAttribute("size", "40"));
    await expect(page.locator(".handed")).toHaveCount(0);
  });
});

test("progress and a lesson move to another browser as copied text", async ({ page }) => {
  await open(page, "#levels");
  await tap(page, "0,0 map");
  await page.locator(".actions [data-action=back-up]").click();
  const progress = await page.getByLabel("ten-steps-backup").inputValue();
  await tap(page, "close");
  const stars = await page.locator(".map .lit").count();
  await open(page, "#lab");
  await tool(page, "lesson");
  await tap(page, "add-step");
  await page.getByLabel("Title of step 1").fill("起点");
  await tap(page, "save-lesson");
  const lesson = await page.getByLabel("lesson.json").inputValue();

  await page.evaluate(() => localStorage.clear());
  await visit(page, "#lab");
  await tool(page, "lesson");
  await action(page, "paste-lesson").click();
  await page.keyboard.insertText(lesson);
  await expect(page.getByLabel("Title of step 1")).toHaveValue("起点");
  await open(page, "#levels");
  await tap(page, "map");
  await Promise.all([
    page.waitForEvent("filechooser"),
    page.locator(".actions [data-action=restore]").click(),
  ]);
  await tap(page, "paste-backup");
  await page.keyboard.insertText(progress);
  expect(stars).toBeGreaterThan(0);
  await expect(page.locator(".map .lit")).toHaveCount(stars);
});
