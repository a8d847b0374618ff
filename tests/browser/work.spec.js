// Nobody's work is lost, and nobody is credited with another's.
import { BEST_PLAYS } from "../support/browser.js";
import { SCRIPT, test } from "../support/host.js";
import {
  action,
  described,
  expect,
  fillStorage,
  open,
  reload,
  solveByHints,
  state,
  stepTitles,
  tap,
  tool,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce" });

const clicks = async (page) => (await state(page)).clicks.join(" ");
const note = (page) => page.locator(".note").first();
const storage = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
const stars = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("ten-steps:progress"))?.results ?? {});
const click = (page, selector) => page.locator(selector).first().click();

/** Two moves in each place, unlike its default. */
const PLACES = {
  "#play": ["0,0", "2,2"].map((dial) => (page) => tap(page, dial)),
  "#lab": [(page) => tap(page, "1,1"), (page) => tap(page, "inverse")],
  "#levels/small-5": ["0,1", "1,1"].map((dial) => (page) => tap(page, dial)),
  "#daily/2026-12-25": ["1,1", "0,2"].map((dial) => (page) => tap(page, dial)),
  "#graph": [
    (page) => click(page, "[data-vertex=a]"),
    (page) => tool(page, "edit").then(() => tap(page, "add-vertex")),
  ],
  "#euclid": [
    (page) => tool(page, "numbers").then(() => tap(page, "example-5")),
    (page) => click(page, "[data-number='5']").then(() => click(page, "[data-number='3']")),
  ],
  "#sandpiles": [
    (page) => tap(page, "identity-128"),
    (page) =>
      note(page)
        .getByText("37,656")
        .waitFor()
        .then(() => click(page, ".sand")),
  ],
};

for (const [place, moves] of Object.entries(PLACES)) {
  // A sandpile is tapped by its pixels. It also tries a real browser's storage and tabs.
  (place === "#sandpiles" ? test : stateTest)(
    `${place} keeps its work and its history through a reload, leaving, a link and a second tab`,
    async ({ page, context }) => {
      const board = async (tab) => ({ ...(await described(tab)), show: undefined });
      const other = await context.newPage();
      await open(page, place);
      await open(other, place);
      const seen = [await board(page)];
      for (const move of moves) {
        await move(page);
        seen.push(await board(page));
      }
      expect(new Set(seen.map((scene) => JSON.stringify(scene))).size).toBe(3);
      await expect.poll(() => board(other)).toEqual(seen[2]);
      await reload(page);
      expect(await board(page)).toEqual(seen[2]);

      const before = await storage(page);
      const { mode, show: _, ...fields } = seen[1];
      await open(page, `#${mode}?${new URLSearchParams({ ...fields, v: 1 })}`);
      await expect(page.locator("#shared")).toBeVisible();
      await moves[1](page);
      expect(await storage(page)).toBe(before);

      await open(page, "#lecture");
      await open(page, place);
      await tap(page, "undo");
      expect(await board(page)).toEqual(seen[1]);
      await expect.poll(() => board(other)).toEqual(seen[1]);
      await tap(other, "undo");
      await visit(page, place);
      expect(await board(page)).toEqual(seen[0]);
      await tap(page, "redo redo");
      expect(await board(page)).toEqual(seen[2]);
    },
  );
}

stateTest("a move in a tab that has missed another's goes on top of it", async ({ page, context }) => {
  const other = await context.newPage();
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await open(other);
  await open(page);
  await tap(page, "0,0 0,1");
  await expect.poll(() => storage(other)).toContain("0,0 0,1");
  await tap(other, "4,4 undo");
  expect(await clicks(other)).toBe("0,0 0,1");
});

stateTest(
  "each level and each date has its own game, and Levels opens on the one in progress",
  async ({ page }) => {
    const games = {
      "#levels/corridor": "0,1",
      "#levels/tower": "1,1",
      "#daily/2026-12-24": "1,0",
      "#daily/2026-12-25": "0,0",
    };
    for (const [place, dial] of Object.entries(games)) await open(page, place).then(() => tap(page, dial));
    await open(page, "#levels/1");
    await tap(page, "1,0");
    for (const [place, dial] of Object.entries(games)) {
      await visit(page, place);
      expect(await clicks(page)).toBe(dial);
    }
    await visit(page, "#levels");
    expect((await described(page)).level).toBe("tower");
  },
);

stateTest("a daily's best finished result is kept, with a star or without", async ({ page }) => {
  const best = async () => {
    await tap(page, "restart");
    await reload(page);
    await tap(page, "result");
    await expect(page.locator("textarea")).toHaveValue(/% of the best/);
    return Number((await note(page).textContent()).match(/Your best: ([\d,]+)°/)[1].replace(",", ""));
  };
  await open(page, "#daily/2026-12-25");
  let highest = 0;
  for (const dial of ["0,3", "2,0", "0,0", "1,1", "1,2", "0,3"]) {
    while ((await state(page)).stepsLeft > 0) await tap(page, dial);
    highest = Math.max(highest, (await state(page)).degrees);
    if (highest === (await state(page)).degrees && dial === "0,3")
      await expect(note(page)).toContainText("No star");
    expect(await best()).toBe(highest);
  }
});

stateTest("undo takes back a link's clicks one at a time", async ({ page }) => {
  for (const link of ["#play?", "#lab?", "#levels?level=classic-5&", "#daily?date=2026-12-25&"]) {
    await visit(page, `${link}clicks=0,0+1,1x2&v=1`);
    await tap(page, "undo");
    expect(await clicks(page), link).toBe("0,0 1,1");
    await tap(page, "undo redo redo");
    expect(await clicks(page), link).toBe("0,0 1,1 1,1");
  }
});

stateTest("a friend's clicks earn nothing, and the same ones made by hand do", async ({ page }) => {
  await open(page, "#levels?level=two-clicks&clicks=0,0+1,0&v=1");
  for (const moves of ["undo redo", "undo 1,0", "restart undo", "replay"]) {
    await tap(page, moves);
    await expect(note(page)).toContainText("These clicks are worth 2 stars");
    expect(await stars(page)).toEqual({});
  }
  await tap(page, "restart 0,0 1,0");
  expect(await stars(page)).toMatchObject({ "two-clicks": { stars: 2 } });
});

for (const [place, said] of [
  ["#levels/two-clicks", "play it yourself"],
  ["#daily/2026-12-25", "play it yourself"],
  ["#play", "This solution scores"],
]) {
  stateTest(`a solution at ${place} stays the hint's through undo and a reload`, async ({ page }) => {
    await open(page, place);
    if (place.startsWith("#levels")) await tap(page, "hint");
    await solveByHints(page);
    for (const next of [
      () => tap(page, "restart undo"),
      () => reload(page),
      () => tap(page, "replay"),
      () => tap(page, "undo redo"),
    ]) {
      await next();
      await expect(note(page)).toContainText(said);
      expect(await stars(page)).toEqual({});
    }
  });
}

stateTest("a winning link is not the visitor's win", async ({ page }) => {
  await open(page, `#play?clicks=${BEST_PLAYS[0].replaceAll(" ", "+")}&v=1`);
  await expect(note(page)).toContainText("These clicks win with 10,800°");
});

stateTest("leaving the lab in “Four for one” keeps its board", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "1,1 0,3");
  await tool(page, "four");
  await tap(page, "4,4");
  await visit(page, "#lab");
  expect(await clicks(page)).toBe("4,4 4,4 4,4 4,4");
  await tool(page, "start");
  expect(await clicks(page)).toBe("1,1 0,3");
});

stateTest("a new board in the lab, and each tool's choices, outlast a reload", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "1,1");
  await tool(page, "identity");
  await page.getByLabel("Type or paste").fill("2 2\n2 2");
  await tool(page, "subgroup");
  await reload(page);
  await tool(page, "identity");
  await tap(page, "use-size");
  await reload(page);
  await tap(page, "undo");
  expect(await described(page)).toMatchObject({ size: "5x5", clicks: "1,1", counts: "2 2\n2 2" });
});

stateTest("a lesson that was replaced can be brought back later", async ({ page }) => {
  const file = {
    name: "a.json",
    mimeType: "text/plain",
    buffer: Buffer.from('{"version":1,"steps":[{},{}]}'),
  };
  await open(page, "#lab");
  await tool(page, "lesson");
  await tap(page, "add-step");
  await page.getByLabel("Title of step 1").pressSequentially("Mine");
  for (const replace of [
    () => tap(page, "copy-lecture"),
    () => tap(page, "clear-lesson"),
    () => action(page, "open-lesson").setInputFiles(file),
  ]) {
    await replace();
    await expect(page.locator(".steps li")).not.toHaveCount(1);
    await tool(page, "order");
    await reload(page);
    await tool(page, "lesson");
    await tap(page, "undo-lesson");
    await expect(stepTitles(page)).toHaveValue("Mine");
  }
});

stateTest("Restart keeps a graph that was drawn", async ({ page }) => {
  await open(page, "#graph");
  await tool(page, "edit");
  await tap(page, "add-vertex");
  for (const name of "ed") await click(page, `[data-vertex=${name}]`);
  const drawn = await described(page);
  await tap(page, "stabilize");
  await reload(page);
  await tap(page, "restart");
  expect(await described(page)).toEqual(drawn);
});

stateTest("preferences from two tabs are all kept", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page);
  await open(other);
  await click(page, "#language");
  await expect(other.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await click(other, "#open-menu");
  await click(other, "[value=dark]");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await tap(page, "speed sound");
  await reload(page);
  await expect(page.locator("html[lang=zh-Hans][data-theme=dark]")).toHaveCount(1);
  await expect(action(page, "speed")).toHaveText("2×");
  await expect(action(page, "sound")).toHaveAttribute("aria-pressed", "true");
});

stateTest("a bad entry that was imported earlier does not break its day", async ({ page }) => {
  await open(page);
  await page.evaluate(() =>
    localStorage.setItem(
      "ten-steps:progress",
      '{"version":1,"results":{"2026-12-25":{"stars":3,"clicks":"9,9"}}}',
    ),
  );
  await open(page, "#daily/2026-12-25");
  await tap(page, "1,1 1,1 1,1 1,1 1,1");
  expect(await stars(page)).toEqual({ "2026-12-25": { stars: 2, clicks: "1,1x5" } });
});

test("with storage full, every place says so and keeps its work while the page is open", async ({ page }) => {
  await open(page);
  await fillStorage(page);
  for (const [place, [move]] of Object.entries(PLACES)) {
    await open(page, place);
    await move(page);
    await expect(page.getByRole("alert"), place).toContainText("storage is full");
  }
  await open(page, "#lab");
  expect(await clicks(page)).toBe("1,1");
  await tap(page, "speed");
  await expect(page.getByText("not saving your settings")).toBeVisible();
  await tool(page, "lesson");
  await tap(page, "add-step");
  await expect(page.getByText("this lesson is not being saved")).toBeVisible();
});

stateTest("two figures of a post that save under one name keep a game each", async ({ page, blog }) => {
  await blog(
    `${SCRIPT}<ten-steps save size="3"></ten-steps><ten-steps save size="4"></ten-steps><ten-steps save mode="lab"></ten-steps>`,
  );
  for (const [index, element] of (await page.locator("ten-steps").all()).entries())
    await tap(element, `${index},0`);
  await reload(page);
  expect(await page.locator("ten-steps").evaluateAll((all) => all.map((it) => it.describe().clicks))).toEqual(
    ["0,0", "1,0", "2,0"],
  );
});

stateTest("a visitor's own clicks on a level link are still theirs after a reload", async ({ page }) => {
  await open(page, "#levels?level=two-clicks&clicks=1,1&v=1");
  await tap(page, "restart 0,0");
  await reload(page);
  await tap(page, "1,0");
  expect(await stars(page)).toMatchObject({ "two-clicks": { stars: 2 } });
});

stateTest(
  "a typed table outlasts another tab's moves, and comes back with undo in any tool",
  async ({ page, context }) => {
    const other = await context.newPage();
    const typed = page.getByLabel("Type or paste");
    await open(page, "#lab");
    await open(other, "#lab");
    await tool(page, "identity");
    await typed.fill("1 2\n3 4");
    await expect.poll(() => storage(other)).toContain("3 4");
    await tap(other, "0,0");
    await expect.poll(() => clicks(page)).toBe("0,0");
    await reload(page);
    await tool(page, "identity");
    await expect(typed).toHaveValue("1 2\n3 4");
    await page.getByLabel("Which identity").selectOption("2");
    await tool(page, "inverse");
    await tap(page, "undo");
    await tool(page, "identity");
    await expect(typed).toHaveValue("1 2\n3 4");
  },
);

stateTest("undo crosses a change of size in a tool whose choice fits only one", async ({ page }) => {
  await open(page, "#lab?size=2x2&clicks=0,0&show=edit&v=1");
  await page.locator(".field select").first().selectOption("5");
  await tool(page, "subgroup");
  await tap(page, "4,1 undo undo");
  expect(await described(page)).toMatchObject({ size: "2x2", clicks: "0,0" });
});

stateTest("a reader's choice outlasts the tag's until the tag changes", async ({ page, blog }) => {
  const post = (identity) => blog(`${SCRIPT}<ten-steps mode="lab" identity="${identity}" save></ten-steps>`);
  await post(2);
  await page.getByLabel("Which identity").selectOption("recurrent");
  await tap(page, "1,1");
  await post(2);
  expect(await described(page)).toMatchObject({ identity: "recurrent", clicks: "1,1" });
  await post(3);
  expect(await described(page)).toMatchObject({ identity: "3", clicks: "1,1" });
});

stateTest(
  "in the lecture, undo takes one click after a reload, and a restart after paging",
  async ({ page }) => {
    await open(page, "#lecture/game");
    await tap(page, "0,0 1,1 2,2");
    await reload(page);
    await tap(page, "undo");
    expect(await clicks(page)).toBe("0,0 1,1");
    await tap(page, "restart next previous undo");
    expect(await clicks(page)).toBe("0,0 1,1");
  },
);
