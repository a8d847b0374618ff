import { readFileSync } from "node:fs";
import { load } from "ten-steps/engine";
import { heights, watchCanvases } from "../support/legibility.js";
import {
  action,
  drawnBoard,
  expect,
  expectAccessible,
  open,
  ready,
  state,
  tap,
  test,
  tool,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false });

const OFFLINE = new URL("../../dist/ten-steps-offline.html", import.meta.url).href;
const { steps } = JSON.parse(readFileSync(new URL("../../www/scenes/lesson/lecture.json", import.meta.url)));
const engine = await load();

/** Where a step's board should end, worked out from its script alone. */
function finalBoard({ size, start, clicks = "", show, cells }) {
  if (show === "four") return engine.play({ size, start, clicks: `${cells}x4` }).board;
  return engine.play({ size, start, clicks: show === "inverse" || show === "order" ? "" : clicks }).board;
}

const isPicture = ({ show }) =>
  /chips|trade|laplacian|smith|clocks|whole|involutions|sylow|symmetric|worth/.test(show);
const algebra = JSON.parse(
  readFileSync(new URL("../../www/scenes/lesson/algebra.json", import.meta.url)),
).map((step) => steps.find(({ id }) => id === step) ?? step);
const PATHS = {
  "#lecture": steps,
  "#lecture/algebra": algebra,
  "#lecture/short": steps.filter(({ short }) => short),
};

const title = (page) => page.locator(".caption h2");

async function expectNoScrolling(page, step) {
  await expect(page.locator(".loading")).toHaveCount(0);
  const overflowing = await page
    .locator(".root, .panel, .caption, .bar, .foot")
    .evaluateAll((parts) =>
      parts
        .filter(
          (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1,
        )
        .map((part) => part.className),
    );
  expect(overflowing, step).toEqual([]);
}

for (const [locale, language] of [
  ["en-GB", "en"],
  ["zh-CN", "zh"],
]) {
  test.describe(`in ${language}, from disk, with the network off`, () => {
    test.use({ locale, offline: true, contextOptions: { reducedMotion: "reduce" } });

    for (const [path, steps] of Object.entries(PATHS))
      test(`a clicker walks ${path} forwards and backwards, and no step scrolls at 1280×720`, async ({
        page,
      }) => {
        const requests = [];
        page.on("request", (request) => requests.push(request.url()));
        await page.goto(OFFLINE + path);
        const check = async ({ id, scene, title: text }) => {
          await expect(title(page)).toContainText(
            text[language]
              .split(/\{\w+\}/)
              .sort((a, b) => b.length - a.length)[0]
              .trim(),
          );
          await expect(page.locator(".caption")).not.toContainText(/[{}…]/);
          if (id !== steps[0].id) expect(page.url()).toContain(`${path}/${id}`);
          if (isPicture(scene))
            await expect(page.locator(".panel .stat, .panel .button").first()).toBeVisible();
          if ((scene.mode && scene.mode !== "play") || isPicture(scene))
            return expect(page.locator(".stage :is(canvas, svg, button, table)").first()).toBeVisible();
          expect((await state(page)).board).toBe(finalBoard(scene));
          if (scene.autoplay && scene.show !== "views")
            await expect.poll(() => drawnBoard(page)).toBe(finalBoard(scene));
        };
        for (const [index, step] of steps.entries()) {
          await check(step);
          await expectNoScrolling(page, step.id);
          await page.keyboard.press(["PageDown", "ArrowRight", "Space", "ArrowDown"][index % 4]);
        }
        for (const [index, step] of steps.toReversed().entries()) {
          await check(step);
          await page.keyboard.press(["PageUp", "ArrowLeft", "ArrowUp"][index % 3]);
        }
        expect(requests.filter((url) => !url.startsWith(OFFLINE) && !url.startsWith("blob:"))).toEqual([]);
      });

    // The short path's steps are among the general talk's.
    for (const path of ["#lecture", "#lecture/algebra"])
      test(`the back row can read every step of ${path} and its answer, and none scrolls at 1920×1080`, async ({
        page,
      }) => {
        await page.setViewportSize({ width: 1920, height: 1080 });
        await page.addInitScript(watchCanvases);
        await page.goto(OFFLINE + path);
        await ready(page);
        const tooSmall = [];
        for (const { id } of PATHS[path]) {
          await expectNoScrolling(page, id);
          for (const key of [".", "PageDown"]) {
            const found = await heights(page);
            expect(found.length, id).toBeGreaterThan(3);
            tooSmall.push(
              ...found.filter(([, height]) => height < 27).map((each) => `${id}: ${each.join(", ")}`),
            );
            await page.keyboard.press(key);
          }
        }
        expect([...new Set(tooSmall)]).toEqual([]);
      });

    test("no step scrolls at 1024×768", async ({ page }) => {
      await page.setViewportSize({ width: 1024, height: 768 });
      for (const path of ["#lecture", "#lecture/algebra"]) {
        await page.goto(OFFLINE + path);
        await ready(page);
        for (const { id } of PATHS[path]) {
          await expectNoScrolling(page, id);
          await page.keyboard.press("PageDown");
        }
      }
    });
  });
}

test("a step has its own address, its numbers, and a board that stays live", async ({ page }) => {
  await open(page, "#lecture/inverse");
  await expect(title(page)).toHaveText("19 clicks lead home");
  await expectAccessible(page);
  await tap(page, "skip 0,0");
  expect((await state(page)).turns).toBe(145);
  await expect(title(page)).toHaveText("19 clicks lead home");
  await tap(page, "restart");
  expect((await state(page)).turns).toBe(140);
  await tap(page, "1,1");
  await page.keyboard.press("Space");
  await expect(page).toHaveURL(/#lecture\/inverse-any$/);
});

test("a key pressed while the lecture is still loading is not lost", async ({ page }) => {
  const { promise: pressed, resolve } = deferred();
  await page.route(/\/ten-steps\//, (route) => pressed.then(() => route.continue()));
  await page.goto(`${process.env.SITE}#lecture`, { waitUntil: "domcontentloaded" });
  await page.keyboard.press("PageDown");
  resolve();
  await expect(page).toHaveURL(/#lecture\/game$/);
});

function deferred() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

stateTest("the five-minute path keeps to identity and inverse", async ({ page }) => {
  await open(page, "#lecture/short");
  const chapters = new Set();
  for (const _ of steps.filter(({ short }) => short)) {
    chapters.add(await page.locator(".chapter").textContent());
    await page.keyboard.press("PageDown");
  }
  expect([...chapters]).toEqual(["The game", "A curious table", "The identity", "The inverse"]);
  await expect(page).toHaveURL(/#lecture\/short\/inverse-any$/);
});

stateTest("a teacher makes a lesson, and it opens from a link and from a file", async ({ page }) => {
  const markup = '<img src=x onerror="throw 1"> & {clicks}';
  await open(page, "#lab");
  await tap(page, "2,2 inverse");
  await tool(page, "lesson");
  await tap(page, "add-step restart 0,0 add-step add-step");
  await page.getByLabel("Title of step 1").fill("Home");
  await page.getByLabel("Caption of step 2").fill(markup);
  for (const label of ["Delete step 3", "Move step 2 up", "Delete step 2"])
    await page.getByLabel(label).click();
  await tap(page, "undo-lesson");
  const [saved] = await Promise.all([page.waitForEvent("download"), tap(page, "save-lesson")]);
  await tap(page, "clear-lesson");
  await page.locator("input[type=file]").setInputFiles({
    name: "bad.json",
    mimeType: "text/plain",
    buffer: Buffer.from('{"version":1,"steps":[{"titel":""}]}'),
  });
  await expect(page.getByRole("alert")).toContainText("step 1: there is no field “titel”");
  await page.locator("input[type=file]").setInputFiles(await saved.path());
  await expect(page.getByLabel("Title of step 2")).toHaveValue("Home");

  await page.reload();
  await tool(page, "lesson");
  await action(page, "present").click();
  await expect(page.locator(".caption")).toHaveText(markup.replace("{clicks}", "1"));
  await page.keyboard.press("PageDown");
  await page.reload();
  await expect(title(page)).toHaveText("Home");
  expect((await state(page)).turns).toBe(140);
});

for (const [address, cause] of [
  ["#lecture/nowhere", "no step “nowhere”"],
  ['#lesson?lesson={"version":5}&v=1', "newer version"],
  [`#lesson?lesson=${"[".repeat(40)}&v=1`, "limit of 32"],
  ['#lesson?lesson={"version":1,"steps":[{"scene":{"size":99}}]}&v=1', "20x20"],
]) {
  stateTest(`${address} says what is wrong`, async ({ page }) => {
    await open(page, address);
    await expect(page.getByRole("alert")).toContainText(cause);
    await tap(page, "0,0");
    expect((await state(page)).turns).toBeGreaterThan(0);
  });
}

stateTest("after a question the demonstration resumes where it stopped", async ({ page }) => {
  await open(page, "#lecture/order-corner");
  await page.getByRole("slider").fill("5");
  await tap(page, "4,4");
  expect((await state(page)).clicks.join(" ")).toBe("0,0 4,4");
  await page.keyboard.press(".");
  await expect(page.locator(".scrub")).toHaveText("turn 5 of 392,040");
});

test("a long caption in a wide font shrinks to fit, and the next step is full size", async ({ page }) => {
  const step = (words) => ({ caption: "word ".repeat(words), scene: { show: "identity" } });
  const lesson = JSON.stringify({ version: 1, steps: [step(90), step(3)] });
  await page.goto(`${OFFLINE}#lesson?${new URLSearchParams({ lesson, v: 1 })}`);
  await page.addStyleTag({ content: "ten-steps { --ten-steps-font: monospace }" });
  await page.setViewportSize({ width: 1366, height: 768 });
  const caption = page.locator(".caption");
  const fontSize = () => caption.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  const hidden = (parts) => Math.max(...parts.map((it) => it.scrollHeight - it.clientHeight));
  await expect(caption).toContainText("word");
  await expect.poll(() => page.locator(".caption, .panel").evaluateAll(hidden)).toBeLessThan(2);
  const shrunk = await fontSize();
  await page.keyboard.press("PageDown");
  expect(await fontSize()).toBeGreaterThan(shrunk);
});

test("a clicker's third button reveals the inverse and then plays it", async ({ page }) => {
  await page.goto(`${OFFLINE}#lecture/inverse-guess`);
  await expect(action(page, "reveal")).toBeVisible();
  for (const key of "..") await page.keyboard.press(key);
  expect((await state(page)).clicks).toHaveLength(20);
});

test("after presenting a lesson, Back leads to its editor", async ({ page }) => {
  await page.goto(`${OFFLINE}#lab`);
  await tool(page, "lesson");
  for (const name of ["add-step", "present"]) await action(page, name).click();
  await expect(page.locator(".pager")).toBeVisible();
  await page.goBack();
  await expect(action(page, "add-step")).toBeVisible();
});
