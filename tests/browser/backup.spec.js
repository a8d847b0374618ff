import { readFileSync } from "node:fs";
import { backUp, restore } from "../support/backups.js";
import { SCRIPT, test } from "../support/host.js";
import {
  action,
  described,
  expect,
  expectAccessible,
  fillStorage,
  open,
  reload,
  stepTitles,
  tap,
  tool,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce", viewport: { width: 390, height: 664 } });

const frozen = (name) => readFileSync(new URL(`../compatibility/${name}`, import.meta.url), "utf8");
const stored = (page) =>
  page.evaluate(() => {
    const { "ten-steps:warned": _, ...rest } = localStorage;
    return rest;
  });
const clear = (page) => page.evaluate(() => localStorage.clear());
const clicks = async (page) => (await described(page)).clicks;
const warning = (page) => page.getByText("may clear your saved work");

test("every kind of record comes back as it was, and a second restore changes nothing", async ({ page }) => {
  await open(page);
  await page.evaluate(
    (records) => {
      for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
      // Over 8 MB as a file.
      const scene = { student: "学".repeat(3_000_000) };
      localStorage.setItem("ten-steps:game:long", JSON.stringify({ version: 2, scene, undo: [], redo: [] }));
    },
    JSON.parse(frozen("storage-2.json")).records,
  );
  const before = await stored(page);
  await page.evaluate(() => localStorage.setItem("another-app", "{}"));
  const file = await backUp(page);
  await clear(page);
  expect(await restore(page, file)).toMatch(/^Restored [^.]*\.\s*$/);
  const after = await stored(page);
  const parsed = (records) =>
    Object.entries(records)
      .sort()
      .map(([key, text]) => [key, JSON.parse(text)]);
  expect(parsed(after)).toEqual(parsed(before));
  expect(await restore(page, file)).toContain("nothing new");
  expect(await stored(page)).toEqual(after);
});

stateTest("work on both sides stays, and the open scene shows what came", async ({ page }) => {
  await open(page, "#lab");
  await tool(page, "lesson");
  await tap(page, "add-step");
  await page.getByLabel("Title of step 1").fill("Mine");
  await open(page, "#play");
  await tap(page, "0,0 4,4 undo");
  expect(await restore(page, frozen("backup-1.json"))).toContain("Undo there shows");
  await expect(page.locator("html[data-theme=dark]")).toHaveCount(1);
  const once = await stored(page);
  await restore(page, frozen("backup-1.json"));
  expect(await stored(page)).toEqual(once);
  const seen = [];
  for (const move of ["redo", "undo", "undo", "undo", "undo", "undo"]) {
    await tap(page, move);
    seen.push(await clicks(page));
  }
  expect(seen).toEqual(["0,0 4,4", "0,0", "2,2 1,1", "2,2", "0,0", undefined]);

  await open(page, "#lab");
  await expect(stepTitles(page)).toHaveValue("Mine");
  await tap(page, "undo-lesson");
  await expect(stepTitles(page)).toHaveValue("起点");
});

stateTest(
  "answers from a back-up fill the blanks of one's own sheet, and no other student's",
  async ({ page }) => {
    const answers = async () => JSON.parse((await described(page)).answers);
    const sheet = (scene) => ({
      version: 1,
      backup: { "game:exercises": { version: 2, scene, undo: [{ answers: null }], redo: [] } },
    });
    await open(page, "#exercises/identity-2x2");
    await tap(page, "0,0");
    const file = sheet({ student: "A", answers: '{"identity-2x2":"1,1","unreachable":"RU"}' });
    await restore(page, file);
    expect(await restore(page, file)).toContain("nothing new");
    await restore(page, sheet({ student: "B", answers: '{"count-boards":"4"}' }));
    expect(await answers()).toEqual({ "identity-2x2": "0,0", unreachable: "RU" });
    await tap(page, "undo");
    expect(await answers()).toEqual({ "count-boards": "4" });
  },
);

stateTest(
  "a later back-up of the same game goes on from it, and an earlier one takes nothing back",
  async ({ page }) => {
    await open(page);
    await tap(page, "0,0");
    const earlier = await backUp(page);
    await tap(page, "1,1");
    const later = await backUp(page);
    await clear(page);
    await reload(page);
    for (const [file, shown] of [
      [earlier, "0,0"],
      [later, "0,0 1,1"],
      [earlier, "0,0 1,1"],
    ]) {
      await restore(page, file);
      expect(await clicks(page)).toBe(shown);
    }
  },
);

stateTest("a restore names a wrong file, and each thing that it leaves out", async ({ page }) => {
  await open(page, "#levels");
  await tap(page, "map");
  for (const [file, cause] of [
    [frozen("lesson-2.json"), "this is a lesson, not a back-up"],
    [frozen("backup-1.json").slice(0, -9), "not valid JSON at line"],
    [{ version: 2, backup: {} }, "newer version"],
    [{ version: 1 }, "neither a back-up nor a progress file"],
  ])
    expect(await restore(page, file)).toContain(cause);
  const results = {
    nowhere: { stars: 3, clicks: "0,0" },
    "2026-12-24": { stars: 3, clicks: "9,9" },
    "2026-12-25": { stars: 3, clicks: "1,1x5" },
    corridor: 7,
    "home-1": { stars: 3, clicks: "1,0" },
  };
  const backup = { progress: { version: 1, results }, "game:lab": { version: 2 }, lesson: { version: 99 } };
  const said = await restore(page, { version: 1, backup });
  for (const part of [
    "Restored 1 result.",
    "6 entries left out",
    /nowhere: .*there is no level/,
    /2026-12-24: .*is off the/,
    "2026-12-25: its clicks are no result with 3 stars",
    "corridor: it is not written as stars",
    "lab: it is damaged",
    "lesson: it comes from a newer version",
  ])
    expect(said).toMatch(part);
  await expect(page.locator(".map .lit")).toHaveCount(3);
  const old = Buffer.from(`\ufeff${frozen("progress-1.json")}`, "utf16le");
  expect(await restore(page, old)).toContain("Restored 3 results");
});

stateTest(
  "with storage full, unsaved work is backed up, and a restore is saved once there is room",
  async ({ page }) => {
    await open(page, "#lab");
    await fillStorage(page);
    await tap(page, "3,3");
    expect(JSON.parse(await backUp(page)).backup["game:lab"].scene.clicks).toBe("3,3");
    await open(page, "#play");
    expect(await restore(page, frozen("backup-1.json"))).toContain("could not be saved");
    expect(await clicks(page)).toBe("2,2 1,1");
    await clear(page);
    expect(await restore(page, frozen("backup-1.json"))).not.toContain("could not be saved");
    await reload(page);
    expect(await clicks(page)).toBe("2,2 1,1");
    expect(await stored(page)).toHaveProperty("ten-steps:progress");
  },
);

test("the site warns once that storage may be cleared, and asks to keep it only when told to", async ({
  page,
}) => {
  await page.addInitScript(() => {
    if (!navigator.storage) return;
    navigator.storage.persisted = async () => sessionStorage.kept === "yes";
    navigator.storage.persist = async () => Boolean(sessionStorage.setItem("asked", "yes") ?? true);
  });
  await open(page, "#levels");
  await tap(page, "0,0");
  await expect(warning(page)).toHaveCount(0);
  await page.evaluate(() => sessionStorage.setItem("kept", "yes"));
  await reload(page);
  await expect(warning(page)).toHaveCount(0);
  await page.evaluate(() => sessionStorage.removeItem("kept"));
  await visit(page, "#lecture");
  await expect(warning(page)).toHaveCount(0);
  await visit(page, "#levels");
  const [notice, stage] = [await warning(page).boundingBox(), await page.locator(".stage").boundingBox()];
  expect(notice.y + notice.height).toBeLessThanOrEqual(stage.y);
  await Promise.all([page.waitForEvent("download"), tap(page, "back-up")]);
  await expect(action(page, "keep")).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await tap(page, "keep");
  await expect(page.getByText("keeps your work until")).toBeVisible();
  await reload(page);
  await expect(warning(page)).toHaveCount(0);
});

test.describe(() => {
  stateTest("levels in a post are backed up from their map, and give no warning", async ({ page, blog }) => {
    await blog(`${SCRIPT}<ten-steps mode="levels" save></ten-steps>`);
    await tap(page, "0,0");
    await reload(page);
    await tap(page, "map");
    await expect(warning(page)).toHaveCount(0);
    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "back-up")]);
    expect(JSON.parse(readFileSync(await download.path())).backup.progress.results).toHaveProperty(
      "first-click",
    );
  });
});

stateTest("a damaged step in a back-up hides none of the player's own", async ({ page }) => {
  await open(page, "#play");
  await tap(page, "2,2 1,1");
  const own = JSON.parse(await backUp(page)).backup["game:play"];
  const withStep = (clicks, undo) => ({
    version: 1,
    backup: { "game:play": { ...own, scene: { ...own.scene, clicks }, undo } },
  });

  // This one goes on from the player's game, so its last step is put on the board.
  await restore(page, withStep("2,2 1,1 9,9", [...own.undo, { clicks: [7, 4, ""] }]));
  await expect(page.getByText("A damaged step").first()).toBeVisible();
  await reload(page);
  expect(await clicks(page)).toBe("2,2 1,1");
  expect(Object.keys(await stored(page)).join()).not.toContain("unreadable");

  await tap(page, "3,3");
  await restore(page, withStep("0,0", [{ clicks: [0, 3, "8,8"] }, { clicks: [0, 3, "?"] }]));
  const seen = [];
  for (const way of "zzzyyy") {
    await page.keyboard.press(way);
    seen.push(await clicks(page));
    await reload(page);
  }
  expect(seen).toEqual(["0,0", "2,2 1,1 3,3", "2,2 1,1", "2,2 1,1 3,3", "0,0", "2,2 1,1 3,3"]);
});

stateTest("damaged values in a back-up spoil no answer sheet, tally or riddle", async ({ page }) => {
  const saved = (scene) => ({ version: 2, scene, undo: [], redo: [] });
  const file = (answers, moves) => ({
    version: 1,
    backup: {
      "game:exercises": saved({ answers: JSON.stringify(answers) }),
      "game:daily/2026-12-25/effort": saved({ moves }),
      "game:riddle/dealt": saved({ grade: "9", seed: "-1" }),
    },
  });
  await open(page);
  await restore(page, file({ unreachable: "RU" }, "5"));
  await restore(page, file({ unheard: "1", "identity-2x2": "0,0" }, "1e999"));
  expect(JSON.parse((await stored(page))["ten-steps:game:daily/2026-12-25/effort"]).scene.moves).toBe("5");
  await visit(page, "#exercises");
  expect(JSON.parse((await described(page)).answers)).toEqual({ unreachable: "RU", "identity-2x2": "0,0" });
  await visit(page, "#riddle");
  expect(await described(page)).toMatchObject({ grade: "1", seed: "1" });
});
