import { readdirSync } from "node:fs";
import { load } from "ten-steps/engine";
import { SCRIPT, test } from "../support/host.js";
import { action, expect, expectAccessible, open, ready, share, state, tap } from "../support/page.js";

test.use({ painted: false, folder: true });

const engine = await load();
const element = (page) => page.locator("ten-steps").first();
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

for (const mode of ["figure", "lab", "demo"]) {
  test(`phrases play a ${mode}, and a number follows it`, async ({ page, blog }) => {
    await blog(`${SCRIPT}<p><ten-steps-cue for="it" play="2,2">one</ten-steps-cue> <ten-steps-cue for="it" play="inverse">back</ten-steps-cue>
      <ten-steps-cue for="it" play="identity">same</ten-steps-cue> <ten-steps-cue for="it" play="9,9">slip</ten-steps-cue>
      <ten-steps-value for="it" name="inverse">some</ten-steps-value><ten-steps-value for="it" name="nothing">mine</ten-steps-value></p><ten-steps id="it" mode="${mode}"></ten-steps>`);
    const values = page.locator("ten-steps-value");
    await expect(values).toHaveText(["0", "mine"]);
    await page.getByRole("button", { name: "one", exact: true }).press("Enter");
    await expect(values.first()).toHaveText("19");
    await page.getByText("same", { exact: true }).click();
    await expect.poll(async () => (await state(page)).clicks.length).toBe(21);
    await page.getByText("back", { exact: true }).click();
    await expect(values.first()).toHaveText("0");
    await page.getByText("slip").click();
    await expect(page.getByRole("alert")).toContainText("off the 5x5 board");
  });
}

test("a phrase lights up dials while it is hovered or focused", async ({ page, blog }) => {
  await blog(
    `${SCRIPT}<ten-steps-cue for="it" highlight="0,0 2,2">two</ten-steps-cue><ten-steps id="it" mode="figure" show="orders"></ten-steps>`,
  );
  await page.getByText("two").hover();
  await expect(page.locator("[data-lit]")).toHaveText(["102960", "104"]);
  await page.mouse.move(600, 600);
  await expect(page.locator("[data-lit]")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(page.locator("[data-lit]")).toHaveCount(2);
});

for (const tag of ['mode="demo" show="inverse" clicks="2,2"', 'mode="figure" show="inverse" clicks="2,2"']) {
  test(`a script steers ${tag}, and hears of each turn`, async ({ page, blog }) => {
    await blog(
      `${SCRIPT}<ten-steps ${tag} speed="20"></ten-steps><script>addEventListener("ten-steps-frame", (event) => (window.heard = event.detail))</script>`,
    );
    await ready(page);
    const heard = () => expect.poll(() => page.evaluate(() => window.heard));
    await element(page).evaluate((it) => it.seek(130));
    await heard().toEqual({ turn: 130, turns: 137 });
    await element(page).evaluate(
      (it) =>
        new Promise((done) => {
          it.addEventListener("ten-steps-frame", ({ detail }) => detail.turn === 137 && done());
          it.play();
        }),
    );
    await element(page).evaluate((it) => [it.seek(5), it.play(), it.pause()]);
    await page.waitForTimeout(200);
    await heard().toEqual({ turn: 5, turns: 137 });
  });
}

test("figures are legible at 96 px, keep their room, and play in place", async ({ page, blog }) => {
  const tags = [
    'show="best" steps="10"',
    'show="best" size="3x3" steps="5"',
    'clicks="2,2x4"',
    'show="identity"',
    'show="table" counts="1 0 0;0 2 0"',
    'show="worth"',
    'show="tree" size="6x2"',
  ];
  await blog(`${SCRIPT}${tags.map((tag) => `<ten-steps mode="figure" ${tag} caption="<b>" frame="none" style="width:96px"></ten-steps>`).join("")}
    <script>window.heights = () => [...document.querySelectorAll("ten-steps")].map((it) => it.offsetHeight); setTimeout(() => (window.reserved = heights()))</script>`);
  await ready(page);
  const scores = () =>
    page.locator("ten-steps").evaluateAll((all) => all.slice(0, 2).map((it) => it.state.turns));
  await expect.poll(scores).toEqual([120, engine.best({ size: "3x3", steps: 5 }).turns]);
  await expect(page.locator("table")).toHaveCount(6);
  await expect(page.locator("[part=caption]").first()).toHaveText("<b>");
  await action(page, "play").click();
  await expect(element(page).locator("canvas")).toBeVisible();
  expect(await page.evaluate(() => heights())).toEqual(await page.evaluate(() => reserved));
  await action(page, "play").click();
  await expect(element(page).locator("table")).toBeVisible();
});

test("a demonstration offers play and a scrubber, and the rest on demand", async ({ page, blog }) => {
  await blog(`${SCRIPT}<ten-steps mode="demo" clicks="2,2x4"></ten-steps>`);
  await expect(page.locator(".transport .button:visible")).toHaveCount(2);
  await tap(page, "more skip");
  await expect(page.locator(".scrub")).toContainText(/turn (\d+) of \1/);
});

test('controls="none" leaves none in any mode', async ({ page, blog }) => {
  const modes = readdirSync("www/scenes").filter((name) => !name.includes("."));
  await blog(
    SCRIPT +
      modes
        .map(
          (mode) =>
            `<ten-steps mode="${mode}" controls="none" ${mode === "figure" ? 'clicks="0,0"' : ""}></ten-steps>`,
        )
        .join(""),
  );
  await ready(page);
  await expect(page.locator(".root progress")).toHaveCount(0);
  const controls = page.locator(
    ".root :is(button, select, input, textarea, a):not([data-dial], [data-vertex], [data-number])",
  );
  expect(await controls.evaluateAll((all) => all.map((it) => it.outerHTML))).toEqual([]);
});

for (const file of ["post.html", "post.zh.html"]) {
  test(`${file} is alive, and its figures are the engine's`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(process.env.SITE + file);
    await ready(page);
    expect(
      (await page.locator("ten-steps").evaluateAll((all) => all.map((it) => it.error))).filter(Boolean),
    ).toEqual([]);
    const rows = await page
      .locator("#subgroups ten-steps")
      .evaluateAll((all) => all.map((it) => [it.getAttribute("clicks"), it.caption]));
    expect(rows).toHaveLength(12);
    for (const [cells, order] of rows)
      expect(order.replaceAll(",", "")).toBe(engine.group({ cells }).subgroupOrder);
    for (const [caption, degrees] of await page
      .locator("[show=best]")
      .evaluateAll((all) => all.map((it) => [it.caption, it.state.degrees])))
      expect(caption).toContain(`${degrees.toLocaleString("en")}°`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    if (file === "post.html") await expectAccessible(page);
  });
}

test("a number is of what its figure shows", async ({ page, blog }) => {
  const figures = {
    'mode="figure" show="identity" identity="3"': {
      clicks: "20",
      turns: "140",
      played: "20",
      order: "1",
      target: "—",
    },
    'mode="demo" show="identity" identity="3"': { clicks: "20", turns: "140", played: "20", order: "1" },
    'mode="figure" show="inverse" clicks="2,2"': {
      played: "19",
      playedTurns: "137",
      inverse: "19",
      order: "104",
    },
    'mode="figure" show="table" counts="0 0 0 0 0;0 0 0 0 0;0 0 2 0 0;0 0 0 0 0;0 0 0 0 0"': {
      clicks: "2",
      order: "52",
    },
    'mode="figure" show="best" steps="10"': { steps: "10", played: "10", degrees: "10,800°" },
    'mode="graph"': { groupOrder: "4", rank: "1", dials: "—", subgroupOrder: "—", best: "10,800°" },
    'mode="euclid"': { groupOrder: "—", clicks: "—" },
  };
  const post = Object.entries(figures).map(([tag, facts], id) => {
    const values = Object.keys(facts).map(
      (name) => `<ten-steps-value for="f${id}" name="${name}"></ten-steps-value>`,
    );
    return `${values.join(" ")}<ten-steps id="f${id}" ${tag} style="display: inline-block; width: 280px"></ten-steps>`;
  });
  await blog(SCRIPT + post.join(""));
  await expect(page.locator("ten-steps-value")).toHaveText(Object.values(figures).flatMap(Object.values));
});

test("a cue scrolls towards its figure, and keeps its sentence in sight", async ({ page, blog }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const gap = (height) => `<div style="height: ${height}px"></div>`;
  await blog(`${SCRIPT}${gap(400)}<p>Play<br><ten-steps-cue for="far" play="2,2">far</ten-steps-cue> or <ten-steps-cue for="near" play="2,2">near</ten-steps-cue></p>
    ${gap(300)}<ten-steps id="near"></ten-steps>${gap(3000)}<ten-steps id="far"></ten-steps>`);
  for (const name of ["far", "near"]) {
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.getByText(name, { exact: true }).click();
    await expect.poll(() => page.locator(`#${name}`).evaluate((it) => it.state?.turns)).toBe(3);
  }
  await expect(page.locator("body > p")).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator("#near")).toBeInViewport({ ratio: 0.4 });
});

test("a tiny figure shows its board after a cue", async ({ page, blog }) => {
  await blog(
    `${SCRIPT}<ten-steps-cue for="it" play="2,2">one</ten-steps-cue><ten-steps id="it" mode="figure" clicks="0,0" speed="20" style="width: 120px"></ten-steps>`,
  );
  await expect(page.locator("table")).toBeVisible();
  await page.getByText("one", { exact: true }).click();
  await expect.poll(async () => (await state(page)).clicks.length).toBe(2);
  await expect(action(page, "play")).toHaveAccessibleName("Play");
  await expect(page.locator("canvas")).toBeVisible();
});

for (const [mode, button] of [
  ["graph", "stabilize"],
  ["euclid", "play-out"],
]) {
  test(`an autoplayed ${mode} ends on Restart`, async ({ page, blog }) => {
    await blog(`${SCRIPT}<ten-steps mode="${mode}" controls="panel" autoplay></ten-steps>`);
    await tap(page, "restart");
    await expect(action(page, button)).toBeEnabled();
  });
}

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a post says to hold before a drag", async ({ page, blog }) => {
    await blog(`${SCRIPT}<ten-steps></ten-steps>`);
    await tap(page, "0,0 0,1 0,2");
    await expect(page.locator(".note")).toContainText("Drag a click sideways");
  });
});

test("the builder gives a ready figure in one tap, follows its preview, and closes with the place", async ({
  page,
}) => {
  await open(page);
  await share(page);
  await tap(page, "tab-tag ready-identity");
  await expect(box(page, "Tag")).toHaveValue(
    /<ten-steps mode="demo" show="identity" identity="3".* autoplay>/,
  );
  await tap(page, "ready-game");
  await page.locator('.preview [data-dial="3,1"]').click();
  await expect(box(page, "Tag")).toHaveValue(/clicks="3,1"/);
  expect((await state(page)).clicks).toEqual([]);
  await tap(page, "ready-clocks");
  const [zip] = await Promise.all([page.waitForEvent("download"), tap(page, "download-script")]);
  expect(zip.suggestedFilename()).toBe("ten-steps.zip");
  await tap(page, "tab-iframe");
  await page.getByLabel("The address of that copy").fill("/blog/ten");
  await expect(box(page, "Iframe")).toHaveValue(/src="\/blog\/ten\/embed\.html#mode=demo/);
  await page.evaluate(() => location.assign("#lab"));
  await expect(action(page, "tab-tag")).toHaveCount(0);
});

test("a phrase that a game has no room for says how many clicks it takes", async ({ page, blog }) => {
  await blog(
    `${SCRIPT}<ten-steps-cue for="it" play="inverse">back</ten-steps-cue><ten-steps id="it" clicks="2,2"></ten-steps>`,
  );
  await page.getByText("back", { exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("takes 19 clicks, and this game has 9 left");
});

test("three figures share a flex row on a phone", async ({ page, blog }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const figure = '<ten-steps mode="figure" show="identity"></ten-steps>';
  await blog(`${SCRIPT}<div style="display: flex; gap: 8px">${figure.repeat(3)}</div>`);
  await ready(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a dark sandpile that was never scrolled to is drawn, and light, for printing", async ({
  page,
  blog,
}) => {
  await blog(
    `${SCRIPT}<div style="height: 5000px"></div><ten-steps mode="sandpiles" size="900" theme="dark"></ten-steps>`,
  );
  await ready(page);
  const after = (type) =>
    element(page).evaluate(({ shadowRoot }, type) => {
      dispatchEvent(new Event(type));
      const canvas = shadowRoot.querySelector(".sand canvas");
      const corner = canvas.getContext("2d").getImageData(2, canvas.height - 2, 1, 1);
      return [corner.data[3], shadowRoot.querySelector("[data-theme]").dataset.theme];
    }, type);
  expect(await after("beforeprint")).toEqual([255, "light"]);
  expect(await after("afterprint")).toEqual([255, "dark"]);
});
