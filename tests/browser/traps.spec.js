import { readFileSync } from "node:fs";
import { centreOf, finger, mouse } from "../support/gestures.js";
import { deck, test } from "../support/host.js";
import { action, described, dial, expect, open, ready, state, tap } from "../support/page.js";
import { serve } from "../support/server.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
/** The whole of dist/ is beside this copy. */
const script = () => `<script src="${process.env.SITE}ten-steps.js"></script>`;
const slide = (page) => page.evaluate(() => Reveal.getIndices().h);
const clicks = async (page) => (await described(page)).clicks;

async function show(page, attributes) {
  await page.locator("ten-steps").evaluate((element, given) => {
    for (const name of element.getAttributeNames())
      if (name !== "style" && name !== "fill") element.removeAttribute(name);
    for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
    return element.ready;
  }, attributes);
}

/** Where a place in a box, given in per cent, is on screen. */
function onScreen(box, left, top) {
  return box.evaluate(
    (it, [left, top]) => {
      const mark = it.appendChild(document.createElement("u"));
      mark.style.cssText = `position:absolute;left:${left}%;top:${top}%`;
      const { x, y } = mark.getBoundingClientRect();
      mark.remove();
      return { x, y };
    },
    [left, top],
  );
}

async function drag(pointer, from, to) {
  await pointer.drag(from, to);
  await pointer.up();
}

const press = (target, init) =>
  target.evaluate((it, given) => {
    it.dispatchEvent(
      new KeyboardEvent("keydown", { bubbles: true, composed: true, cancelable: true, ...given }),
    );
  }, init);

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a drag that the element uses turns no slide, and any other does", async ({ page, blog }) => {
    await blog(
      deck(`${script()}<section><ten-steps clicks="2,4" fill style="height:560px"></ten-steps></section>`),
    );
    await ready(page);
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ["touchstart", "touchmove", "touchend"])
        addEventListener(type, () => heard.push(type));
    });
    const touch = await finger(page);
    await drag(touch, "2,4", "2,0");
    expect([await clicks(page), await slide(page)]).toEqual(["2,0", 0]);

    const across = async (selector, height = 50) => {
      const { x, y, width, height: high } = await page.locator(selector).first().boundingBox();
      const from = { x: x + 0.8 * width, y: y + (high * height) / 100 };
      await drag(touch, from, { ...from, x: from.x - 120 });
    };
    for (const [attributes, selector, changes] of [
      [{ mode: "demo", clicks: "2,2x9" }, ".scrub input", "turn"],
      [{ mode: "sandpiles", size: "32", view: "0.25,0.25,0.5" }, ".sand", "view"],
      [{ mode: "graph", show: "edit" }, ".vertex", "places"],
    ]) {
      await show(page, attributes);
      const before = (await described(page))[changes];
      await across(selector);
      await expect.poll(async () => (await described(page))[changes]).not.toBe(before);
      expect([await slide(page), await page.evaluate(() => heard)]).toEqual([0, []]);
    }
    await show(page, {});
    await drag(touch, "2,4", "2,0");
    expect([await clicks(page), await slide(page)]).toEqual([undefined, 1]);
  });

  test("in a transformed host, what is under the finger is what is used", async ({ page, blog }) => {
    await page.setViewportSize({ width: 900, height: 900 });
    await blog(`${script()}<div style="width:400px;margin:100px auto"><ten-steps></ten-steps></div>`);
    const touch = await finger(page);
    for (const style of [
      "rotate:100deg;scale:0.8",
      "zoom:1.2;transform:skewX(20deg)",
      "transform:perspective(700px) rotateY(35deg)",
    ]) {
      await page.locator("body > div").evaluate((it, more) => {
        it.style.cssText = `width:400px;margin:60px auto;${more}`;
      }, style);
      await show(page, { size: "5" });
      await touch.down(await centreOf(page, "0,1"));
      await page.waitForTimeout(250);
      await touch.up();
      await expect.poll(() => clicks(page)).toBe("0,1");
      await drag(mouse(page), "0,1", "3,4");
      expect(await clicks(page)).toBe("3,4");

      await show(page, { mode: "graph", graph: "a -> s\nsink s", show: "edit", places: "20,20 80,80" });
      const network = page.locator(".network");
      await drag(mouse(page), await onScreen(network, 20, 20), await onScreen(network, 70, 30));
      const [x, y] = (await described(page)).places.split(/[ ,]/);
      expect(Math.hypot(x - 70, y - 30)).toBeLessThan(1.5);

      await show(page, { mode: "sandpiles", size: "10" });
      await expect(page.locator(".sand")).toHaveAttribute("aria-busy", "false");
      const cell = await onScreen(page.locator(".sand"), 75, 25);
      await page.mouse.click(cell.x, cell.y);
      await expect.poll(async () => (await described(page)).drops).toMatch(/^2,7,/);
    }
  });
});

test("shortcuts go by a Latin key's letter, and by any other key's place", async ({ page, blog }) => {
  await open(page);
  await tap(page, "0,0 0,1 0,2 0,3 0,4");
  for (const [init, left] of [
    [{ key: "я", code: "KeyZ", ctrlKey: true }, 4],
    [{ key: "Я", code: "KeyZ", ctrlKey: true, shiftKey: true }, 5],
    [{ key: "ζ", code: "KeyZ" }, 4],
    [{ key: "Process", code: "KeyZ" }, 3],
    // AZERTY, Dvorak and Bépo.
    [{ key: "z", code: "KeyW", ctrlKey: true }, 2],
    [{ key: "w", code: "KeyZ" }, 2],
    [{ key: ";", code: "KeyZ", ctrlKey: true }, 2],
    [{ key: "à", code: "KeyZ" }, 2],
  ]) {
    await press(dial(page, "0,0"), init);
    expect((await state(page)).clicks, init.key).toHaveLength(left);
  }

  await blog(deck('<section><iframe src="embed.html" width="800" height="560"></iframe></section>'));
  for (const [init, isPaused] of [
    [{ key: "。", code: "Period", keyCode: 229 }, true],
    [{ key: "и", code: "KeyB" }, false],
  ]) {
    await press(dial(page.frameLocator("iframe"), "0,0"), init);
    await expect.poll(() => page.evaluate(() => Reveal.isPaused())).toBe(isPaused);
  }
});

test("text follows the reader's size and not the host's, and the page reflows", async ({ page, blog }) => {
  const sizeOf = (it) => it.first().evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));
  const overflowing = () =>
    page
      .locator(".root :is(.button, input):visible")
      .evaluateAll((all) =>
        all
          .filter(
            (it) => it.getBoundingClientRect().right > innerWidth + 1 || it.getBoundingClientRect().left < -1,
          )
          .map((it) => it.outerHTML),
      );
  await page.setViewportSize({ width: 320, height: 256 });
  await open(page, "#lecture/4");
  await expect(page.locator(".scrub input")).toBeVisible();
  expect(await overflowing()).toEqual([]);

  await open(page, "#lab");
  await tap(page, "identity");
  expect(await page.locator(".panel").evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(2);

  await page.setViewportSize({ width: 1280, height: 720 });
  const post = `${script()}<style>html{font-size:62.5%}body{font-size:40px}</style><ten-steps></ten-steps>`;
  await blog(post);
  expect(await sizeOf(action(page, "undo"))).toBe(15);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await blog(post);
  expect(await sizeOf(action(page, "undo"))).toBe(30);
  await open(page);
  expect(await sizeOf(action(page, "undo"))).toBeGreaterThanOrEqual(26);
  expect(await sizeOf(page.locator("nav a"))).toBe(26);
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "#lecture/4");
  await expect.poll(overflowing).toEqual([]);
});

test("an author's text has its formulas and its direction, and the board is not mirrored", async ({
  page,
  blog,
}) => {
  const steps = [{ chapter: "$x^2$", title: String.raw`عن $\mathbb{Z}_8$`, caption: "One, two.", scene: {} }];
  await blog(String.raw`${script()}<div dir="rtl">
    <ten-steps id="a" mode="figure" caption="Z مجموعة $\mathbb{Z}_8$، ثم"></ten-steps>
    <ten-steps id="b" mode="figure" caption="From $5 to $6."></ten-steps>
    <ten-steps id="c" mode="lesson" lesson='${JSON.stringify({ version: 3, steps })}'></ten-steps>
    <ten-steps id="d"></ten-steps></div>`);
  for (const selector of ["#a .legend-line", "#c h2", "#c .chapter"])
    await expect(page.locator(`${selector} math`)).toBeVisible();
  await expect(page.locator("#b .legend-line")).toHaveText("From $5 to $6.");
  await expect(page.locator("#c option")).not.toContainText("$");
  for (const [selector, direction] of [
    ["#a .legend-line", "rtl"],
    ["#a math", "ltr"],
    ["#b .legend-line", "ltr"],
    ["#c h2", "rtl"],
    ["#c h2 + p", "ltr"],
    ["#d .dials", "ltr"],
  ])
    await expect(page.locator(selector)).toHaveCSS("direction", direction);
});

test("what a minifier took is reported or put back", async ({ page, blog }) => {
  const cue = (text) => `<ten-steps-cue for="a">${text}</ten-steps-cue>`;
  await blog(`${script()}<ten-steps id="a" autoplay save clicks caption></ten-steps>
    <ten-steps id="controls" controls></ten-steps><ten-steps id="size" size></ten-steps>
    <ten-steps id="open" mode="lab" show="structure" open></ten-steps>
    <main><p>Then${cue("click")}it,${cue("4")}${cue("times")}. (${cue("Dial")}s) 点击${cue("A")}两次</p></main>`);
  for (const name of ["controls", "open", "size"])
    await expect(page.locator(`#${name} [role=alert]`)).toContainText(new RegExp(`${name}.*no value`));
  await expect(page.locator("#size .dials")).toBeVisible();
  await expect(page.locator("#a .dials")).toBeVisible();
  await expect(page.locator("#a [role=alert]")).toHaveCount(0);
  await expect(page.locator("main p")).toHaveText("Then click it, 4 times. (Dials) 点击A两次");
  await blog(`${script()}<main>Now un${cue("do")} it</main>`);
  await expect(page.locator("main")).toHaveText("Now undo it");
});

test("the documented iframe takes Enter, and needs no inline style", async ({ page, blog }) => {
  const policy = "default-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'";
  const server = await serve({
    "/games/ten/embed.html": {
      body: read("dist/embed.html"),
      headers: { "content-security-policy": policy },
    },
  });
  const [tag] = read("docs/embedding.md").match(/<iframe.*/);
  await blog(tag.replace(/embed\.html[^"]*/, `${server.site}embed.html?mode=exercises`));
  const frame = page.frameLocator("iframe");
  await frame.locator(".entry input").fill("7");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await described(frame)).answers).toContain("7");
  await expect(frame.locator("body")).toHaveCSS("margin", "0px");
  expect(
    await frame
      .locator("body")
      .evaluate(() => [document.fullscreenEnabled, document.featurePolicy.allowsFeature("clipboard-write")]),
  ).toEqual([true, true]);
  server.close();
});
