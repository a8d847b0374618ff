import { readFileSync } from "node:fs";
import { test } from "../support/host.js";
import { expect, open, state, tap } from "../support/page.js";

const frozen = (name) => readFileSync(new URL(`../compatibility/${name}`, import.meta.url), "utf8");
const store = (page, key, name) =>
  page.addInitScript(([key, text]) => localStorage.setItem(`ten-steps:${key}`, text), [key, frozen(name)]);

test("links of version 1", async ({ page }) => {
  for (const [link, scene] of Object.entries(JSON.parse(frozen("links-1.json")))) {
    await open(page, link);
    await expect
      .poll(() => page.evaluate(() => board.ready.then(() => board.describe())), link)
      .toMatchObject(scene);
  }
});

test("a saved game and preferences of version 1", async ({ page }) => {
  await store(page, "game:play", "save-1.json");
  await store(page, "preferences", "preferences-1.json");
  await open(page);
  await tap(page, "redo");
  expect((await state(page)).clicks.join(" ")).toBe("2,2 2,2 4,1");
  await tap(page, "undo undo");
  expect((await state(page)).clicks.join(" ")).toBe("0,0 2,2 2,2");
  await expect(page.locator("html[lang=zh-Hans][data-theme=dark]")).toHaveCount(1);
});

test("progress of version 1", async ({ page }) => {
  await store(page, "progress", "progress-1.json");
  await open(page, "#levels");
  await tap(page, "map");
  await expect(page.locator(".map .lit")).toHaveCount(5);
  await open(page, "#daily/2026-12-25");
  await expect(page.locator(".note")).toContainText("Two stars");
});

test("a lesson of version 1", async ({ page }) => {
  await open(page, `#lesson?${new URLSearchParams({ lesson: frozen("lesson-1.json"), v: 1 })}`);
  await expect(page.locator(".caption")).toContainText("19 clicks lead homeIts order is 104.");
  await tap(page, "next");
  expect(await state(page)).toMatchObject({ board: "UUU/UUU/UUU", stepsLeft: 4 });
});

test("a page written against the first element", async ({ page, blog }) => {
  await blog(frozen("element-1.html"));
  await expect(page.locator("output")).toHaveText("2 2,1,2,1 playing 1,1,0,1,1,0");
});
