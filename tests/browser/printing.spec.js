import { readFileSync } from "node:fs";
import { SCRIPT, test } from "../support/host.js";
import { action, described, expect, open, ready, tap } from "../support/page.js";
import { hasPoppler, printed } from "../support/paper.js";
import { withoutFetchingAhead } from "../support/timers.js";

test.use({ painted: false });

test.skip(!hasPoppler, "Poppler is not installed");
const source = (name) =>
  JSON.parse(readFileSync(new URL(`../../www/scenes/lesson/${name}.json`, import.meta.url)));
const { steps: TALK } = source("lecture");
const PATHS = {
  "#lecture": TALK,
  "#lecture/short": TALK.filter(({ short }) => short),
  "#lecture/algebra": source("algebra").map((step) => TALK.find(({ id }) => id === step) ?? step),
};
/** Whether it asks for the graph's code or the formulas', which a lesson opens without. */
const isLate = ({ pathname }) =>
  pathname.includes("/ten-steps/") &&
  /Pick a recurrent pile|Temml/.test(readFileSync(`dist/ten-steps/${pathname.split("/").at(-1)}`, "utf8"));
const isInk = (grey) => grey < 200;
const textOf = (sheets) => sheets.map(({ text }) => text).join("");
const unspaced = (text) => text.normalize("NFKC").replace(/\s/g, "");
const lessonAt = (steps) => `#lesson?lesson=${encodeURIComponent(JSON.stringify({ version: 2, steps }))}&v=1`;

/** Does what asks for the print dialog, and waits until it would open. */
async function askToPrint(page, ask) {
  await page.evaluate(() => {
    window.print = () => Object.assign(window, { isAsked: true });
  });
  await ask();
  await page.waitForFunction(() => window.isAsked);
}

/** Each sheet has steps, and each step a picture beside its number. */
function expectFigures(sheets, count) {
  const inks = sheets.map(({ words, share }) =>
    words
      .filter(({ word, x }) => /^\+?\d+\.$/.test(word) && Math.abs(x - 312) < 3)
      .map(({ y }) => share(isInk, [0, y, 150, 150])),
  );
  expect(inks.map(({ length }) => length)).not.toContain(0);
  expect(inks.flat().map((ink) => ink > 0.003)).toEqual(Array(count).fill(true));
}

for (const [path, steps] of Object.entries(PATHS)) {
  test(`${path} prints every step with its figure, in both languages`, async ({ page }) => {
    await open(page, path);
    await askToPrint(page, () => action(page, "print").click());
    for (const language of ["en", "zh"]) {
      await page
        .locator("ten-steps")
        .evaluate((element, lang) => element.setAttribute("lang", lang), language);
      const sheets = await printed(page);
      expectFigures(sheets, steps.length);
      const text = unspaced(textOf(sheets));
      const pieces = steps.flatMap(({ title }) => title[language].split(/\{\w+\}/));
      expect(pieces.filter((piece) => !text.includes(unspaced(piece)))).toEqual([]);
      expect(text).not.toMatch(/[{}]|Loading|hadnotloaded|没有加载/);
      if (path !== "#lecture" || language !== "en") continue;
      for (const end of ["every cell is as it was", "Stable and recurrent", "fires for ever", "A wins"])
        expect(text).toContain(unspaced(end));
    }
  });
}

test("one's own lesson waits for its code at Ctrl+P, never prints a substitute, and keeps the room's clicks", async ({
  page,
}) => {
  const steps = [
    { title: "First", scene: { mode: "play" } },
    { title: "Order {groupOrder}", scene: { mode: "lab", size: "1x20", clicks: "0,0", autoplay: true } },
    { title: "Rank {rank}", scene: { size: "8x8", show: "structure" } },
    { caption: String.raw`$\overline{\alpha}$`, scene: { mode: "graph" }, fallback: { show: "structure" } },
    { optional: true, scene: { mode: "graph", autoplay: true } },
  ];
  await page.setViewportSize({ width: 390, height: 664 });
  await withoutFetchingAhead(page);
  let answer = (route) => route.abort();
  await page.route(isLate, (route) => answer(route));
  await open(page, lessonAt(steps));
  await tap(page, "2,2");
  const before = await described(page);
  expect(textOf(await printed(page)).match(/hadnotloaded/g)).toHaveLength(3);
  // A lesson also fetches after printing, and must still be waiting when the key is pressed.
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  answer = (route) => released.then(() => route.continue());
  await askToPrint(page, () => page.keyboard.press("Control+p").then(release));
  const sheets = await printed(page);
  expectFigures(sheets, steps.length);
  expect(textOf(sheets)).toMatch(/Order[\d,]+.*Rank8.*Stableandrecurrent/);
  expect(textOf(sheets)).not.toMatch(/hadnotloaded|overline/);
  expect(await described(page)).toEqual(before);
});

test("a post prints figures that were never scrolled to at their ends, and is as it was after", async ({
  page,
  blog,
}) => {
  const tags = [
    'mode="sandpiles" grains="4100000" theme="dark"',
    'mode="demo" clicks="0,0 0,4 1,3 2,2x2 3,2 3,3 4,1 4,4 1,1" theme="dark" autoplay',
    'mode="graph" autoplay',
    'mode="lab" size="9x9" show="structure"',
    'mode="demo" clicks="2,2x40" turn="7" save="paused"',
  ].map((tag) => `<div style="break-before: page"><ten-steps ${tag}></ten-steps></div>`);
  // Its workers never answer.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await blog(
    `${SCRIPT}<style>@media screen { p { height: 5000px } } body { margin: 0; width: 700px }</style><p>Post</p>${tags.join("")}`,
  );
  await ready(page);
  const work = () =>
    page.evaluate(() => [
      { ...localStorage },
      ...[...document.querySelectorAll("ten-steps")].map((element) => element.describe()),
    ]);
  const before = await work();
  const [, pile, demo, graph, lab] = await printed(page);
  expect(pile.share(isInk, [60, 60, 150, 150])).toBeGreaterThan(0.3);
  // Between the dials is the light theme's paper, and neither white nor dark.
  expect(demo.share((grey) => grey > 235 && grey < 250, [60, 60, 150, 150])).toBeGreaterThan(0.2);
  expect(demo.text).toContain("10,800°");
  expect(graph.text).toContain("Stableandrecurrent");
  expect(lab.text).toContain("ℤ");
  await ready(page);
  expect(await work()).toEqual(before);
});
