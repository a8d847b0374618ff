import { readFileSync } from "node:fs";
import { SCRIPT, test } from "../support/host.js";
import {
  action,
  described,
  expect,
  open,
  reload,
  state,
  stepTitles,
  tap,
  tool,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce" });

const frozen = (name) => readFileSync(new URL(`../compatibility/${name}`, import.meta.url), "utf8");
const store = (page, key, name) =>
  page.addInitScript(([key, text]) => localStorage.setItem(`ten-steps:${key}`, text), [key, frozen(name)]);
const fillWith = (page, records) =>
  page.evaluate((records) => {
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
  }, records);

for (const file of ["links-1.json", "links-2.json", "links-3.json", "links-4.json", "links-5.json"]) {
  stateTest(`the links in ${file}`, async ({ page }) => {
    for (const [link, scene] of Object.entries(JSON.parse(frozen(file)))) {
      await open(page, link);
      await expect
        .poll(() => page.evaluate(() => board.ready.then(() => board.describe())), link)
        .toMatchObject(scene);
    }
  });
}

stateTest("a challenge's result of version 1", async ({ page }) => {
  await open(page, Object.keys(JSON.parse(frozen("links-4.json")))[0]);
  await expect(page.locator(".to-beat")).toHaveText("Beat 10,800°");
});

stateTest("a saved game and preferences of version 1", async ({ page }) => {
  await store(page, "game:play", "save-1.json");
  await store(page, "preferences", "preferences-1.json");
  await open(page);
  await tap(page, "redo");
  expect((await state(page)).clicks.join(" ")).toBe("2,2 2,2 4,1");
  await tap(page, "undo undo");
  expect((await state(page)).clicks.join(" ")).toBe("0,0 2,2 2,2");
  await expect(page.locator("html[lang=zh-Hans][data-theme=dark]")).toHaveCount(1);
});

stateTest("progress of version 1", async ({ page }) => {
  await store(page, "progress", "progress-1.json");
  await open(page, "#levels");
  await tap(page, "map");
  await expect(page.locator(".map .lit")).toHaveCount(5);
  await open(page, "#daily/2026-12-25");
  await expect(page.locator(".note")).toContainText("Two stars");
});

stateTest("a lesson of version 1", async ({ page }) => {
  await open(page, `#lesson?${new URLSearchParams({ lesson: frozen("lesson-1.json"), v: 1 })}`);
  await expect(page.locator(".caption")).toContainText("19 clicks lead homeIts order is 104.");
  await tap(page, "next");
  expect(await state(page)).toMatchObject({ board: "UUU/UUU/UUU", stepsLeft: 4 });
});

test("a lesson of version 2", async ({ page }) => {
  await open(page, `#lesson?${new URLSearchParams({ lesson: frozen("lesson-2.json"), v: 1 })}`);
  await expect(page.locator(".caption")).toContainText("Five handsThe first is ℤ4.");
  await expect(page.locator(".caption math")).toHaveCount(1);
  await tap(page, "next");
  await expect(page.locator(".task")).toContainText("order 3");
});

stateTest("a lesson's ambiguous graph and table keep their readings", async ({ page }) => {
  for (const file of ["lesson-2-rows.json", "lesson-3.json"]) {
    await visit(page, `#lesson?${new URLSearchParams({ lesson: frozen(file), v: 1 })}`);
    await expect(page.locator(".vertex.sink")).toHaveAttribute("data-vertex", "s");
    await tap(page, "next");
    await expect(page.locator("[data-dial]")).toHaveCount(6);
  }
});

stateTest("a saved graph whose map does not say that its edges are arrows", async ({ page }) => {
  await store(page, "game:graph", "save-2-graph.json");
  await open(page, "#graph");
  await expect(page.locator(".vertex b")).toHaveText(["0", "3", "0", "sink"]);
  await tap(page, "undo");
  await expect(page.locator(".vertex b")).toHaveText(["0", "0", "0", "sink"]);
  expect((await described(page)).graph).toContain('"Oslo":{"the sea":1}');
});

stateTest("handed-in answers of version 1", async ({ page }) => {
  await open(page, "#exercises");
  await tap(page, "results");
  await action(page, "open-answers").setInputFiles("tests/compatibility/answers-1.json");
  await expect(page.locator(".panel")).toContainText("1 of 16 right 学生 7");
});

stateTest("saved work of version 2, with its history", async ({ page }) => {
  const { records, scenes } = JSON.parse(frozen("storage-2.json"));
  await open(page);
  await fillWith(page, records);
  for (const [place, scene] of Object.entries(scenes)) {
    await visit(page, place);
    expect(await described(page), place).toMatchObject(scene);
  }
  await expect(stepTitles(page).first()).toHaveValue("Five hands");
  await tap(page, "undo-lesson");
  await expect(page.getByLabel("Exercise of step 2")).toHaveValue("identity-2x2");
  await visit(page, "");
  await tap(page, "redo");
  expect((await described(page)).clicks).toBe("2,2 0,0 4,1");
  await visit(page, "#levels?show=map&v=1");
  await expect(page.locator(".map .lit")).toHaveCount(2);
});

test.describe(() => {
  test("a page written against prose, properties and playback", async ({ page, blog }) => {
    await blog(frozen("element-2.html"));
    await expect(page.locator("output")).toHaveText("12 false");
    await page.getByText("One click").click();
    await expect(page.locator("ten-steps-value")).toHaveText("19");
  });
});

test("a page written against the first element", async ({ page, blog }) => {
  await blog(frozen("element-1.html"));
  await expect(page.locator("output")).toHaveText("2 2,1,2,1 playing 1,1,0,1,1,0");
});

test.describe("storage written by the release at 513c09f", () => {
  const clicks = async (page) => (await state(page)).clicks.join(" ");
  const fill = (page) => fillWith(page, JSON.parse(frozen("storage-513c09f.json")));

  stateTest("opens whole on the site, and again after it has been saved anew", async ({ page }) => {
    await open(page);
    await fill(page);
    await visit(page, "");
    await expect(page.locator("html[lang=zh-Hans][data-theme=dark]")).toHaveCount(1);
    for (const [moves, made] of [
      ["redo", ""],
      ["redo", "3,3"],
      ["undo undo", "0,0 4,1 2,2 2,3"],
      ["undo undo", "0,0 4,1 1,1 2,2"],
    ]) {
      await tap(page, moves);
      await reload(page);
      expect(await clicks(page)).toBe(made);
    }

    await visit(page, "#lab");
    expect(await state(page)).toMatchObject({ board: "UUUR/URRR/LUUU", turns: 51 });
    await tap(page, "redo");
    expect((await state(page)).turns).toBe(52);
    await tap(page, "undo undo");
    expect(await clicks(page)).toBe("1,1");
    await tool(page, "lesson");
    await expect(stepTitles(page).last()).toHaveValue("群的结构");
    await tap(page, "present");
    await expect(page.locator(".caption")).toContainText("One click, and 19 to undo it.");

    // A move on another level or date must not cost the old ones.
    for (const other of ["#levels/corridor", "#daily/2026-01-01"]) {
      await visit(page, other);
      await tap(page, "0,0 undo");
    }
    await visit(page, "#levels");
    expect(await described(page)).toMatchObject({ level: "small-5", clicks: "0,1 1,1" });
    await tap(page, "redo map");
    expect(await clicks(page)).toBe("0,1 1,1 1,0");
    await expect(page.locator(".map .lit")).toHaveCount(8);
    await visit(page, "#daily/2026-03-15");
    await tap(page, "undo");
    expect(await clicks(page)).toBe("1,1");
    await visit(page, "#daily/2026-03-14");
    expect((await state(page)).degrees).toBe(5490);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  stateTest("opens whole in a post", async ({ page, blog }) => {
    await blog("");
    await fill(page);
    await blog(
      `${SCRIPT}<ten-steps save="mine" size="3x3" steps="4"></ten-steps><ten-steps id="board2" mode="lab" save></ten-steps>`,
    );
    await tap(page, "undo");
    await reload(page);
    const boards = await page
      .locator("ten-steps")
      .evaluateAll((all) => all.map((it) => it.describe().clicks));
    expect(boards).toEqual(["0,0 1,1", "2,2x2 0,4"]);
  });
});
