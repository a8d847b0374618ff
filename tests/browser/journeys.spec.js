// The main journeys, in each of the three browser engines.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { BEST_PLAYS } from "../support/browser.js";
import { startChromium, startFirefox } from "../support/drivers/puppeteer.js";
import { FRAME_PAGE, startWebKit } from "../support/drivers/webkit.js";
import { ALL_UP } from "../support/page.js";
import { serve } from "../support/server.js";
import { Visitor } from "../support/visitor.js";

const { TEN_STEPS_FIREFOX, TEN_STEPS_WEBKIT } = process.env;
const BROWSERS = {
  Chromium: startChromium,
  Firefox: TEN_STEPS_FIREFOX && (() => startFirefox(TEN_STEPS_FIREFOX)),
  WebKit: TEN_STEPS_WEBKIT && (() => startWebKit(TEN_STEPS_WEBKIT)),
};
const PHONE = [390, 664];
const LAPTOP = [1280, 720];
const OFFLINE = new URL("../../dist/ten-steps-offline.html", import.meta.url).href;
const { steps } = JSON.parse(readFileSync(new URL("../../www/scenes/lesson/lecture.json", import.meta.url)));
const POST = {
  body: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>
    <script src="/games/ten/ten-steps.js"></script>
    <ten-steps size="3"></ten-steps><ten-steps mode="lab" size="8" show="structure"></ten-steps>
    <ten-steps mode="graph"></ten-steps>`,
  headers: {
    "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
  },
};

const JOURNEYS = {
  async "the classic game is won, and kept"(visitor, { site }) {
    await visitor.open(site, PHONE);
    await visitor.expectInView(".board, .score, [data-action=undo]");
    await visitor.run(() => board.setAttribute("speed", "8"));
    await visitor.tap(BEST_PLAYS[0]);
    await visitor.expectText(".figure").toBe("10,800°");
    await visitor.open(site, PHONE);
    await visitor.expectState().toMatchObject({ turns: 120, stepsLeft: 0 });
  },

  async "a level is solved by its hints, and then for stars"(visitor, { site }) {
    await visitor.open(`${site}#levels/two-clicks`, PHONE);
    for (const grade of ["Hint", "One dial", "Solve"]) {
      await visitor.tap("hint");
      await visitor.expectText("[data-action=hint]").toBe(grade);
      // Sooner would be a double tap, which gives one hint.
      await new Promise((resolve) => setTimeout(resolve, 450));
    }
    await visitor.tap("hint");
    await visitor.expectText(".note").toContain("play it yourself");
    const clicks = await visitor.run(() => document.querySelector("ten-steps").state.clicks);
    await visitor.tap(`restart ${clicks.join(" ")}`);
    await visitor.expectText(".note").toContain("Three stars!");
  },

  async "the lab plays an inverse, with its buttons in view on a phone"(visitor, { site }) {
    await visitor.open(`${site}#lab`, PHONE);
    await visitor.tap("2,2 inverse");
    await visitor.expectState().toMatchObject({ board: ALL_UP, turns: 140 });
    await visitor.expectInView(".board, .panel .button, .foot .button");
    await visitor.tap("skip");
    await visitor.expectText(".note").toContain("Back at the start");
    await visitor.expectInView(".board, .panel .button, .foot .button");
  },

  async "a clicker walks the lecture in the offline file"(visitor) {
    await visitor.open(`${OFFLINE}#lecture`, LAPTOP);
    for (const { id } of steps.slice(1)) {
      await visitor.driver.pageDown();
      await visitor.expect(() => location.hash).toContain(`#lecture/${id}`);
      await visitor.expect(() => findAll(".stage :is(canvas, svg, button)").length).toBeGreaterThan(0);
      await visitor.expectText(".caption").not.toMatch(/[{}…]/);
    }
  },

  async "a post's elements work under a strict policy"(visitor, { origin }) {
    await visitor.open(`${origin}/post.html`, LAPTOP);
    await visitor.tap("1,1");
    await visitor.expectText(".figure").toBe("180°");
    await visitor.expectText(".formula").toContain("ℤ");
    await visitor.expect(() => findAll(".vertex").length).toBe(4);
  },

  async "the iframe's page shrinks into a small frame"(visitor, { site }) {
    await visitor.open(`${site}embed.html`, [400, 240]);
    await visitor.expectInView(".board, [data-action=undo]");
    await visitor.tap("2,2");
    await visitor.expectState().toMatchObject({ turns: 3 });
  },

  async "an exported picture is the one in the preview"(visitor, { site }) {
    await visitor.open(`${site}#lab?size=3&clicks=1,1&v=1`, LAPTOP);
    // The drivers cannot read a download, so the file is taken as it leaves the page.
    await visitor.run(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.saved = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
      };
    });
    await visitor.tap("#open-menu share tab-tag tab-picture export-png");
    await visitor.expect(() => window.saved?.length).toBeGreaterThan(0);
    const source = await visitor.run(
      () => document.body.lastElementChild.shadowRoot.querySelector(".frame img").src,
    );
    const saved = Buffer.from(await visitor.run(() => window.saved));
    expect(source).toBe(`data:image/png;base64,${saved.toString("base64")}`);
  },
};

for (const [name, start] of Object.entries(BROWSERS)) {
  test.describe(`in ${name}`, () => {
    test.skip(!start, `there is no ${name}`);
    // One after another, since starting a browser takes longer than a journey.
    test.describe.configure({ mode: "default", timeout: 120_000 });
    let server;
    let driver;
    test.beforeAll(async () => {
      test.setTimeout(120_000);
      server = await serve({ ...FRAME_PAGE, "/post.html": POST });
      driver = await start();
    });
    test.afterAll(async () => {
      server?.close();
      await driver?.close();
    });
    for (const [title, journey] of Object.entries(JOURNEYS)) {
      test(title, async () => {
        const visitor = new Visitor(driver);
        try {
          await journey(visitor, server);
          expect(await visitor.run(() => window.uncaught)).toEqual([]);
        } catch (error) {
          writeFileSync(test.info().outputPath("screen.png"), await driver.screenshot());
          throw error;
        }
      });
    }
  });
}
