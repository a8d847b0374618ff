import { readFileSync } from "node:fs";
import { damaged, seeded } from "../support/fuzz.js";
import { action, drawnBoard, expect, fillStorage, open, state, tap, test, tool } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false });

const frozen = (name) =>
  JSON.stringify(JSON.parse(readFileSync(new URL(`../compatibility/${name}`, import.meta.url), "utf8")));
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(`ten-steps:${key}`), key);
const store = (page, key, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(`ten-steps:${key}`, text), [key, text]);
const expectDrawn = async (page) =>
  expect.poll(() => drawnBoard(page), { timeout: 20_000 }).toBe((await state(page)).board);

test("with storage full, play goes on and says that it is not saved", async ({ page }) => {
  await open(page);
  await fillStorage(page);
  await tap(page, "2,2 0,0");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await open(page, "#levels");
  await expect(action(page, "map")).toBeVisible();
  await tap(page, "0,0");
  await expect(page.getByRole("alert")).toContainText("not saving your stars");
});

stateTest(
  "progress that is damaged, or that a newer release writes meanwhile, is never overwritten",
  async ({ page }) => {
    await open(page);
    await store(page, "progress", '{"version":1,"results":{"a":7}}');
    await open(page, "#levels");
    await expect(page.getByRole("alert")).toContainText("kept aside");
    expect(await stored(page, "progress:unreadable:1")).toContain('"a":7');
    await store(page, "progress", '{"version":2}');
    await tap(page, "0,0");
    expect(await stored(page, "progress")).toBe('{"version":2}');
  },
);

stateTest("two tabs add to one lesson", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab, "#lab");
    await tool(tab, "lesson");
  }
  await tap(page, "add-step");
  await expect.poll(() => stored(other, "lesson")).not.toBeNull();
  await tap(other, "add-step");
  expect(JSON.parse(await stored(other, "lesson")).steps).toHaveLength(2);
});

test("when a worker fails, the page does its work", async ({ page }) => {
  await page.addInitScript(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor() {
        super(URL.createObjectURL(new Blob(["onmessage = () => { throw new Error('broken') }"])));
      }
    };
  });
  await open(page, "#sandpiles");
  await expect(page.locator(".note")).toContainText("90,472 grains");
  await open(page, "#graph?show=group&v=1");
  await expect(page.locator(".piles button")).toHaveCount(4);
});

test("a tab that is hidden in the middle of a chain comes back to the right board", async ({ page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.held = [];
    window.requestAnimationFrame = (callback) =>
      request((time) => (window.hidden ? held.push(() => request(callback)) : callback(time)));
  });
  await open(page, "#play?clicks=0,0+0,4+1,3+2,2x2+3,2+3,3+4,1+4,4+1,1&v=1");
  await page.evaluate(async () => {
    window.hidden = true;
    await new Promise((resolve) => setTimeout(resolve, 1500));
    window.hidden = false;
    board.setAttribute("speed", "8");
    for (const resume of held) resume();
  });
  await expectDrawn(page);
});

test("back and forward visit each place with its own state", async ({ page }) => {
  await open(page);
  await tap(page, "2,2");
  const places = ["levels", "lab", "sandpiles", "graph", "euclid"];
  const expectMode = (mode) => expect(page.locator(`.scene[data-mode=${mode}] .stage`)).toBeVisible();
  for (const place of places.slice(0, 3)) {
    await page.getByRole("button", { name: "Menu" }).click();
    await page.locator(`nav [href="#${place}"]`).click();
    await expectMode(place);
  }
  for (const place of places.slice(3)) {
    await page.locator("#siblings").selectOption(place);
    await expectMode(place);
  }
  for (const mode of ["play", ...places.slice(0, -1)].reverse()) {
    await page.goBack();
    await expectMode(mode);
  }
  expect((await state(page)).clicks).toEqual([[2, 2]]);
  await page.goForward();
  await expectMode("levels");
});

const ACTIONS = 1000;
const PLACES = [
  "#play",
  "#play",
  "#play",
  "#lab",
  "#lab",
  "#lab",
  "#lab",
  "#daily/2026-12-25",
  "#levels/small-5",
  "#levels/home-2",
  "#graph",
  "#euclid",
];

for (const [seed, place] of PLACES.entries()) {
  test(`a thousand random actions at ${place}, seed ${seed}, leave the page showing the engine's state`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await open(page, place);
    await page.evaluate(
      async ([source, seed, actions]) => {
        const below = new Function(`return ${source}`)()(seed);
        // These reach outside the page.
        const avoided =
          "[data-action^=export], [data-action=print-slides], [data-action=back-up], [data-action=restore], [data-action=save-lesson], [data-action=full-screen], [data-action=sound]";
        for (let count = 0; count < actions; count++) {
          const controls = board.shadowRoot.querySelectorAll(
            below(2)
              ? ".stage button"
              : `.scene :is(button:not([data-dial], ${avoided}), [data-action=tools], [type=range])`,
          );
          const control = controls[below(controls.length)];
          if (control?.options) control.selectedIndex = below(control.options.length);
          if (control?.max) control.value = below(Number(control.max) + 1);
          control?.dispatchEvent(
            new Event(control.options ? "change" : control.max ? "input" : "click", { bubbles: true }),
          );
          if (below(40) === 0) await new Promise(requestAnimationFrame);
        }
      },
      [String(seeded), seed, ACTIONS],
    );
    await expect(page.locator("[part=error]")).toHaveCount(0);
    await page.locator("dialog[open]").evaluateAll((all) => all.map((dialog) => dialog.close()));
    if (await page.locator(".map").count()) await tap(page, "map");
    if (place === "#lab") await tool(page, "start");
    await page.evaluate(() => board.shadowRoot.querySelector("[data-action=skip]")?.click());
    if (await state(page)) return expectDrawn(page);
    const { chips, moves = "" } = await page.evaluate(() => board.describe());
    if (chips === undefined)
      return expect(page.locator("[data-number] small")).toHaveCount(moves.split("-").length - 1);
    await tool(page, "fire");
    await expect(page.locator(".vertex:not(.sink) b")).toHaveText(
      (chips.match(/(?<==)\d+/g) ?? []).map((count) => Number(count).toLocaleString("en")),
    );
  });
}

stateTest("damaged links, saves, progress and lessons open or say why not", async ({ page }) => {
  const below = seeded(9);
  const many = (count, text) => Array.from({ length: count }, () => damaged(text, below).toWellFormed());
  const links = Object.keys(JSON.parse(frozen("links-1.json"))).flatMap((link) => many(15, link.slice(1)));
  const lessons = many(80, frozen("lesson-1.json")).map(
    (lesson) => `lesson?${new URLSearchParams({ lesson, v: 1 })}`,
  );
  const saves = [
    ...many(80, frozen("save-1.json")).map((text) => ["game:play", "play", text]),
    ...many(40, frozen("progress-1.json")).map((text) => ["progress", "levels", text]),
  ];
  await open(page, "#sandpiles?size=1&v=1");
  const failures = await page.evaluate(
    async ([addresses, saves]) => {
      const failures = [];
      const visit = async (address) => {
        history.replaceState(null, "", `#${address}`);
        dispatchEvent(new Event("hashchange"));
        await new Promise((resolve) => setTimeout(resolve));
        await board.ready;
        const said = document.getElementById("problem").textContent;
        if (board.error || /unreachable|undefined|is not a function|Cannot read prop/.test(said))
          failures.push(`${address}: ${said}`);
      };
      for (const address of addresses) await visit(address);
      for (const [key, place, text] of saves) {
        localStorage.clear();
        localStorage.setItem(`ten-steps:${key}`, text);
        await visit(place);
        if (!Object.values(localStorage).includes(text)) failures.push(`lost ${text}`);
      }
      return failures;
    },
    [[...links, ...lessons], saves],
  );
  expect(failures).toEqual([]);
});
