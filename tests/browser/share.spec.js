import { readFileSync } from "node:fs";
import { load } from "ten-steps/engine";
import { test } from "../support/host.js";
import { action, expect, expectAccessible, open, share, state, tap } from "../support/page.js";

const engine = await load();
const OFFLINE = new URL("../../dist/ten-steps-offline.html", import.meta.url).href;
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, control)]);
  return readFileSync(await download.path());
}

test("the copied tag shows what the preview did, and its picture where scripts do not run", async ({
  page,
  blog,
}) => {
  await open(page, "#lab");
  await tap(page, "2,2 inverse");
  await share(page);
  await tap(page, "tab-tag");
  await page.getByLabel("Show as").selectOption("demo");
  await page.getByText("Which controls show").click();
  await page.getByLabel("Tables").uncheck();
  await expectAccessible(page);
  const previewed = await page.locator(".preview ten-steps").evaluate((it) => it.describe());
  expect(previewed).toMatchObject({ mode: "demo", show: "inverse", from: "1" });
  const tag = await box(page, "Tag").inputValue();

  await blog(tag);
  await expect(page.locator(".scrub")).toContainText("of 137");
  await expect(page.locator(".panel")).toHaveCount(0);
  expect(await page.locator("ten-steps").evaluate((it) => it.describe())).toEqual(previewed);
  await blog(tag.replace(/<script.*/, ""));
  expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBe(240);
});

test("the copied iframe plays the same game", async ({ page, blog }) => {
  await open(page);
  await tap(page, "0,0");
  await share(page);
  await tap(page, "tab-tag tab-iframe");
  await blog(await box(page, "Iframe").inputValue());
  await expect.poll(() => state(page.frameLocator("iframe"))).toMatchObject({ turns: 5, stepsLeft: 9 });
});

test("pictures are the engine's own, byte for byte", async ({ page }) => {
  await open(page, "#lecture/inverse");
  await share(page);
  await tap(page, "tab-tag tab-picture");
  await expect(box(page, "LaTeX")).toHaveValue(/0 & 0 & 3 & 0 & 0/);
  await page.getByLabel(/^Of/).selectOption("counts");
  const options = {
    ...(await page.locator(".preview ten-steps").evaluate((it) => ({ clicks: it.describe().clicks }))),
    show: "counts",
  };
  expect(String(await downloaded(page, "export-svg"))).toBe(new engine.Figure(options).svg());
  expect(
    (await downloaded(page, "export-png")).equals(new engine.Figure({ ...options, width: 1000 }).png()),
  ).toBe(true);
  await expect(box(page, "LaTeX")).toHaveValue(/0 & 0 & 4 & 0 & 0/);
  expect(String((await downloaded(page, "export-gif")).subarray(0, 6))).toBe("GIF89a");
});

test("without a clipboard the link is selected", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open(page);
  await share(page);
  await tap(page, "copy");
  await expect(page.getByText("It is selected")).toBeVisible();
  expect(await box(page, "Link").evaluate((it) => it.selectionEnd - it.selectionStart)).toBeGreaterThan(40);
  await page.keyboard.press("Escape");
  await expect(action(page, "copy")).toHaveCount(0);
});

test("the offline file hands over a working script, and prints no address that it lacks", async ({
  page,
  blog,
}) => {
  await page.goto(OFFLINE);
  await share(page);
  await tap(page, "tab-tag tab-iframe");
  await expect(box(page, "Iframe")).toHaveCount(0);
  await tap(page, "tab-tag");
  const body = await downloaded(page, "download-script");
  await page.route(/ten-steps\.js/, (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await blog('<script src="ten-steps.js"></script><ten-steps clicks="2,2"></ten-steps>');
  await expect.poll(() => state(page)).toMatchObject({ turns: 3 });
});

test("markup in a lesson stays text in its tag", async ({ page, blog }) => {
  const caption = `"><img src=x onerror="throw 1"> & </ten-steps>`;
  await open(
    page,
    `#lesson?${new URLSearchParams({ lesson: JSON.stringify({ version: 1, steps: [{ caption }] }), v: 1 })}`,
  );
  await share(page);
  await tap(page, "tab-tag");
  await blog(await box(page, "Tag").inputValue());
  await expect(page.locator(".caption")).toHaveText(caption);
});

test("a player gets a link and a picture at once, for the system's share sheet and a small download", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      window.sent = [url, (await createImageBitmap(files[0])).width];
    };
  });
  await open(page);
  await tap(page, "0,0 2,2");
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  await share(page);
  await expect(page.getByRole("img", { name: "The board and its score" })).toBeVisible();
  await expect(page.locator("dialog[open]").locator("select, input")).toHaveCount(0);
  await expectAccessible(page);
  await tap(page, "send");
  await expect
    .poll(() => page.evaluate(() => window.sent))
    .toEqual([await box(page, "Link").inputValue(), 980]);
  expect(String((await downloaded(page, "save-picture")).subarray(1, 4))).toBe("PNG");
  // Any further module of the engine is larger than this.
  expect(Buffer.concat(await Promise.all(bodies)).length).toBeLessThan(100_000);

  await page.route(/\/site\//, (route) => route.abort());
  await tap(page, "tab-tag");
  await expect(page.locator("dialog[open]").getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(/\/site\//);
  await tap(page, "tab-tag");
  await expect(box(page, "Tag")).toHaveValue(/clicks="0,0 2,2"/);
});

test("watching the preview changes nothing that is copied, and a scene paused beforehand keeps its turn", async ({
  page,
}) => {
  const tag = async () => /<ten-steps .*/.exec(await box(page, "Tag").inputValue())[0];
  const autoplay = page.getByLabel("Play when it scrolls into view");
  const expectWatchingToChangeNothing = async () => {
    const before = await tag();
    for (let presses = 0; presses < 3; presses++) {
      await page.locator(".preview [data-action=play]").click();
      await page.locator(".preview .root").dispatchEvent("click");
      expect(await tag()).toBe(before);
    }
  };
  await open(page, "#demo?show=clicks&clicks=2,2x9&turn=7&v=1");
  await share(page);
  await tap(page, "tab-tag");
  await expect(autoplay).not.toBeChecked();
  expect(await tag()).toContain('turn="7"');
  await expectWatchingToChangeNothing();
  await autoplay.check();
  expect(await tag()).toMatch(/^(?!.*turn=).* autoplay>/);
  await autoplay.uncheck();
  await tap(page, "ready-inverse");
  await expect(autoplay).toBeChecked();
  await expectWatchingToChangeNothing();
  expect(await tag()).toMatch(/^(?!.*turn=).* autoplay>/);
});
