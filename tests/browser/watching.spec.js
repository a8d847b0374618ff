// Watching is not work: playing, pausing or leaving a demonstration changes nobody's clicks. Motion is on.
import { readdirSync } from "node:fs";
import { SCRIPT, test } from "../support/host.js";
import { action, described, expect, open, ready, reload, state, table, tap, tool } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false });

const TOOLS = readdirSync(new URL("../../www/scenes/lab/tools", import.meta.url)).filter(
  (name) => !name.includes("."),
);

/** Runs in the page, and gives the description after each way of watching one tool. */
async function watch(show) {
  const make = async (attributes) => {
    const element = document.createElement("ten-steps");
    for (const entry of Object.entries({ size: "2x2", speed: "1000", ...attributes }))
      element.setAttribute(...entry);
    document.body.replaceChildren(element);
    await element.ready;
    return element;
  };
  const opening = { mode: "lab", show, save: show, clicks: "0,0 1,1x3 0,1" };
  const find = (selector) => lab.shadowRoot.querySelector(selector);
  const until = async (isSo) => {
    do await new Promise(requestAnimationFrame);
    while (!isSo());
  };
  const playToEnd = () => until(() => !find(".icon.pause"));
  let lab = await make(opening);
  find(
    "[data-action^=play-], [data-action=identity], [data-action=inverse], [data-action=repeat], [data-action=twice], [data-action=shuffle], [data-prime='3']",
  )?.click();
  const { clicks } = lab.describe();
  await playToEnd();
  const ended = lab.describe();
  lab = await make(opening);
  const reloaded = lab.describe();
  lab.seek(2);
  lab.pause();
  const paused = lab.describe();
  find("[data-action=tools]").click();
  await until(() => find(".tool-index"));
  find(`.tool-index [data-tool=${show === "edit" ? "start" : "edit"}]`).click();
  const left = lab.describe();
  const later = (await make(opening)).describe();

  lab = await make({ ...opening, mode: "demo", autoplay: "" });
  const script = lab.describe();
  lab.play();
  await playToEnd();
  return { clicks, ended, reloaded, paused, left, later, script, shown: lab.describe() };
}

stateTest(
  "every tool can play to its end, be reloaded, paused and left, with the same clicks",
  async ({ page, blog }) => {
    await blog(SCRIPT);
    let played = 0;
    for (const show of TOOLS) {
      const { clicks, ended, reloaded, paused, left, later, script, shown } = await page.evaluate(
        watch,
        show,
      );
      expect(clicks, show).toMatch(/^0,0 1,1x3 0,1/);
      expect(reloaded, show).toEqual(ended);
      expect([ended.clicks, paused.clicks, left.clicks, later.clicks], show).toEqual(Array(4).fill(clicks));
      expect({ ...shown, turn: "" }, show).toEqual({ ...script, turn: "" });
      if (paused.turn === "2") played++;
    }
    expect(played).toBeGreaterThan(7);
  },
);

stateTest("the spiral is whole after a reload, and a tap on a paused replay adds to it", async ({ page }) => {
  await open(page, "#lab?show=worth&v=1");
  await tap(page, "0,1 play-spiral");
  await reload(page);
  await expect(page.locator(".score")).toContainText("10,800°");
  await page.getByRole("slider").fill("3");
  await tap(page, "2,2");
  expect((await state(page)).clicks).toHaveLength(11);
  await tap(page, "undo undo");
  expect((await described(page)).clicks).toBe("0,1");
});

stateTest("trades stay with their board, also through undo and a reload", async ({ page }) => {
  const counts = async () => (await page.locator(".dial-table button").allTextContents()).join("");
  await open(page, "#lab");
  await tool(page, "trade");
  await tap(page, "task-shrink round round");
  const traded = await counts();
  await tool(page, "start");
  await tap(page, "restart 0,0");
  await reload(page);
  await tool(page, "trade");
  expect(await counts()).toBe("1".padEnd(25, "0"));
  await tap(page, "undo");
  expect(await counts()).toBe("0".repeat(25));
  await tap(page, "undo");
  expect(await counts()).toBe(traded);
});

stateTest("a cue and a live value count from the same board", async ({ page, blog }) => {
  await blog(`${SCRIPT}<ten-steps id="a" mode="demo" show="inverse" clicks="2,2" autoplay speed="1000"></ten-steps>
    <ten-steps-cue for="a" play="inverse">Play</ten-steps-cue> <ten-steps-value for="a" name="inverse"></ten-steps-value>`);
  await ready(page);
  await expect(page.locator(".scrub")).toHaveText("turn 137 of 137");
  await page.locator("#a").evaluate((it) => it.setAttribute("speed", "0.1"));
  await page.locator("ten-steps-cue").click();
  await expect(action(page, "play")).toHaveAccessibleName("Pause");
  await expect(page.locator("ten-steps-value")).toHaveText("19");
  expect(await table(page, "Inverse")).toBe("20002/02020/00300/02020/20002");
  expect((await state(page)).clicks).toHaveLength(20);
  // A tool with a board of its own is counted from that board.
  await page.locator("#a").evaluate((it) => it.setAttribute("show", "four"));
  await expect(page.locator("ten-steps-value")).toHaveText("16");
  await page.locator("ten-steps-cue").click();
  await expect.poll(async () => (await state(page)).board).toBe("UUUUU/UUUUU/UUUUU/UUUUU/UUUUU");
});

stateTest("a reload in the middle of a question keeps the demonstration's place", async ({ page }) => {
  const lesson = JSON.stringify({ version: 1, steps: [{ scene: { show: "identity", autoplay: true } }] });
  await open(page, `#lesson?lesson=${encodeURIComponent(lesson)}&v=1`);
  await page.getByRole("slider").fill("37");
  await tap(page, "4,4");
  await reload(page);
  await page.getByRole("button", { name: "Back to the demonstration" }).click();
  await expect(page.locator(".scrub")).toHaveText("turn 37 of 100");
});

test("on a phone the index and its tabs choose a tool, and the identity's chooser outlasts a play", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "#lab");
  await tap(page, "identity");
  await page.getByLabel("Which identity").selectOption("recurrent");
  await tap(page, "tools");
  await expect(page.locator(".tool-index h3")).toHaveCount(5);
  await page.goBack();
  await expect(page.locator(".tool-index")).toHaveCount(0);
  await tool(page, "views");
  await page
    .getByRole("group", { name: "What is the group?" })
    .getByRole("button", { name: "Structure" })
    .click();
  expect((await described(page)).show).toBe("structure");
});
