import { readFileSync } from "node:fs";
import { files } from "../support/bundles.js";
import { test } from "../support/host.js";
import { action, expect, expectAccessible, open, share, state, tap } from "../support/page.js";

test.use({ painted: false });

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

test("the preview is the file that is saved, in each format and with each option", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const [algebra] = Object.entries(files).find(([, inside]) =>
    inside.some((path) => path.includes("algebra.wasm")),
  );
  const hasAlgebra = () => fetched.some((url) => url.includes(algebra));
  await open(page, "#lab?size=2x2&clicks=0,0&v=1");
  await share(page);
  await tap(page, "tab-tag tab-picture");
  const preview = page.locator(".frame img");
  const saved = async (format) => {
    const bytes = await downloaded(page, `export-${format}`);
    expect((await preview.getAttribute("src")).replace(/.*,/, "")).toBe(bytes.toString("base64"));
    return bytes;
  };
  await action(page, "width").fill("99999");
  await expect(page.locator(".frame [role=alert]")).toContainText(/99999 is not between \d+ and \d+/);
  await action(page, "width").fill("200");
  expect(String((await saved("gif")).subarray(0, 6))).toBe("GIF89a");
  const opaque = await saved("png");
  expect(opaque.readUInt32BE(16)).toBe(200);
  await page.getByLabel("Transparent").check();
  await expect(preview).toHaveAttribute("data-chequered", "light");
  expect((await saved("png")).equals(opaque)).toBe(false);
  await page.getByLabel(/^Of/).selectOption("counts");
  const still = String(await saved("svg"));
  await page.getByLabel("As a strip").check();
  expect((await saved("svg")).length).toBeGreaterThan(still.length);
  await action(page, "format").selectOption("tikz");
  await expect(box(page, "TikZ")).toHaveValue(/\\begin\{tikzpicture\}/);
  await expectAccessible(page);
  expect(hasAlgebra()).toBe(false);
  await action(page, "format").selectOption("matrix");
  await expect(box(page, "LaTeX matrix")).toHaveValue(/1 & 0 \\\\\n0 & 0/);
  expect(hasAlgebra()).toBe(true);
});

test("a long picture can be cancelled and begun again, and leaves no worker behind", async ({ page }) => {
  await open(page, "#play?clicks=2,2x10&v=1");
  await share(page);
  await tap(page, "tab-tag tab-picture");
  await action(page, "width").fill("1900");
  await tap(page, "export-gif");
  await expect(page.locator("progress[value]")).toBeVisible();
  await tap(page, "cancel");
  await expect.poll(() => page.workers().length).toBe(0);
  await tap(page, "retry");
  await expect(page.locator("progress[value]")).toBeVisible();
  await tap(page, "close");
  await expect.poll(() => page.workers().length).toBe(0);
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

test("a player gets a link at once and then a picture, for the system's share sheet", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      window.sent = [url, files ? (await createImageBitmap(files[0])).height : "no picture"];
    };
  });
  await open(page);
  await tap(page, "0,0 2,2");
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\/ten-steps\//, async (route) => {
    const response = await route.fetch();
    // Only a module of the engine is so large.
    if ((await response.body()).length > 100_000) await released;
    await route.fulfill({ response });
  });
  await share(page);
  await tap(page, "send");
  const link = await box(page, "Link").inputValue();
  expect(await page.evaluate(() => window.sent)).toEqual([link, "no picture"]);
  const place = await action(page, "send").boundingBox();
  release();
  await expect(page.getByRole("img", { name: "after 2 clicks" })).toBeVisible();
  expect(await action(page, "send").boundingBox()).toEqual(place);
  await expect(page.locator("dialog[open]").locator("select, input")).toHaveCount(0);
  await expectAccessible(page);
  await tap(page, "send");
  await expect.poll(() => page.evaluate(() => window.sent)).toEqual([link, 1080]);
  expect(String((await downloaded(page, "save-picture")).subarray(1, 4))).toBe("PNG");

  await page.route(/\/ten-steps\//, (route) => route.abort());
  await tap(page, "tab-tag");
  await expect(page.locator("dialog[open]").getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(/\/ten-steps\//);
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
