import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deck, SCRIPT, test } from "../support/host.js";
import { ALL_UP, action, dial, drawnBoard, expect, ready, state, tap } from "../support/page.js";
import { withoutFetchingAhead } from "../support/timers.js";

const element = (page) => page.locator("ten-steps").first();
const set = (page, name, value) =>
  element(page).evaluate((it, [name, value]) => it.setAttribute(name, value), [name, value]);
const countFrames = () => {
  const request = requestAnimationFrame;
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => {
    window.frameCount++;
    return request(callback);
  };
};

test("from another origin, loaded twice, elements share one wasm and nothing else", async ({
  page,
  blog,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...given) => {
      window.instances++;
      return instantiate(...given);
    };
  });
  await withoutFetchingAhead(page);
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  const script = `<script src="${process.env.SITE}ten-steps.js"></script>`;
  await blog(
    `${script}<ten-steps></ten-steps><ten-steps mode="lab" show="structure"></ten-steps><ten-steps mode="lesson"></ten-steps>${script}`,
  );
  await tap(page, "2,2");
  await expect(page.getByText("32,565,539,635,200")).toBeVisible();
  const facts = await page.evaluate(() => [
    instances,
    localStorage.length,
    history.length,
    [...document.querySelectorAll("ten-steps")].slice(0, 2).map((it) => it.state.turns),
  ]);
  expect(facts).toEqual([1, 0, 2, [3, 0]]);
  expect(requests.filter((path) => !/post\.html|ten-steps\.js|favicon/.test(path))).toEqual([]);
});

test("from file://, and with a wrong MIME type", async ({ page, blog }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  copyFileSync("dist/ten-steps.js", info.outputPath("ten-steps.js"));
  writeFileSync(info.outputPath("post.html"), `${SCRIPT}<ten-steps lang="zh"></ten-steps>`);
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  await tap(page, "2,2");
  await expect(action(page, "undo")).toHaveText("撤销");

  await page.route(/ten-steps\.js/, (route) =>
    route.fulfill({ path: "dist/ten-steps.js", contentType: "application/octet-stream" }),
  );
  await blog(`${SCRIPT}<ten-steps></ten-steps>`);
  await tap(page, "2,2");
  expect((await state(page)).turns).toBe(3);
});

test("attributes are live, and a bad one troubles its own element alone", async ({ page, blog }) => {
  await blog(`${SCRIPT}<ten-steps><p>Fallback</p></ten-steps><ten-steps id="other"></ten-steps>`);
  await tap(page, "2,2");
  await set(page, "theme", "dark");
  await set(page, "controls", "undo");
  await expect(element(page).locator("[data-action]")).toHaveCount(1);
  expect((await state(page)).turns).toBe(3);
  await expect(page.getByText("Fallback")).toBeHidden();

  const wrong = {
    size: "<b>99",
    start: "UX",
    steps: "-1",
    clicks: "9,9",
    mode: "cinema",
    speed: "fast",
    theme: "blue",
    controls: "jump",
    counts: "1 x",
  };
  for (const [name, value] of Object.entries(wrong)) {
    await set(page, name, value);
    await expect(page.getByRole("alert")).toContainText(`${name}: `);
    await expect(page.getByText("Fallback")).toBeVisible();
    await expect(page.locator("#other [data-dial]")).toHaveCount(25);
    await element(page).evaluate((it, name) => it.removeAttribute(name), name);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await set(page, "start", "RR/UU");
  expect((await state(page)).board).toBe("RR/UU");
});

for (const width of [280, 420, 700, 1100]) {
  test(`every mode fits a column of ${width} px and keeps the space that it reserved`, async ({
    page,
    blog,
  }) => {
    const tags = [
      "",
      'size="3x6"',
      'mode="lab"',
      'mode="demo" identity="2"',
      'mode="demo" show="compare" clicks="0,0 1,1"',
      'mode="figure"',
      'mode="figure" show="identity"',
      'mode="lesson"',
    ];
    await blog(`${SCRIPT}<div style="width:${width}px">${tags.map((tag) => `<ten-steps ${tag}></ten-steps>`).join("")}</div>
      <script>window.heights = () => [...document.querySelectorAll("ten-steps")].map((it) => it.offsetHeight); window.reserved = heights()</script>`);
    await ready(page);
    expect(await page.evaluate(() => heights())).toEqual(await page.evaluate(() => reserved));
    const spilling = await page
      .locator(".root :is(button, select, canvas, table, p):not(.spoken)")
      .evaluateAll(
        (parts, width) =>
          parts
            .filter((part) => part.getBoundingClientRect().right > width + 8.5)
            .map((part) => part.outerHTML),
        width,
      );
    expect(spilling).toEqual([]);
  });
}

test("it follows the host's language and colour scheme as they change", async ({ page, blog }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await blog(
    `${SCRIPT}<style>body { background: white } .night { background: oklch(0.2 0 0) }</style><ten-steps></ten-steps>`,
  );
  await expect(page.locator(".root")).toHaveAttribute("data-theme", "light");
  await page.evaluate(() => {
    document.body.className = "night";
    document.documentElement.lang = "zh-TW";
  });
  await expect(page.locator(".root")).toHaveAttribute("data-theme", "dark");
  await expect(action(page, "undo")).toHaveText("撤销");
});

test("host CSS reaches it only through custom properties and parts", async ({ page, blog }) => {
  const look = () =>
    action(page, "undo").evaluate((it) =>
      ["font", "letterSpacing", "color", "textTransform", "direction", "width"].map(
        (name) => getComputedStyle(it)[name],
      ),
    );
  await blog(`${SCRIPT}<ten-steps></ten-steps>`);
  const plain = await look();
  await blog(`${SCRIPT}<style>html { font-size: 40px } * { font: italic 31px/3 serif; color: red; letter-spacing: 4px; text-transform: uppercase; direction: rtl; --ink: red }
    button, canvas { display: none !important } ten-steps { --ten-steps-up: #ff0000 } ::part(score) { opacity: 0.5 }</style><ten-steps></ten-steps>`);
  expect(await look()).toEqual(plain);
  await expect(page.locator(".score")).toHaveCSS("opacity", "0.5");
  const face = (canvas) => [
    ...canvas.getContext("2d").getImageData(canvas.width * 0.535, canvas.height * 0.535, 1, 1).data,
  ];
  await expect.poll(() => page.locator("canvas").evaluate(face)).toEqual([255, 0, 0, 255]);
});

test("autoplay waits to be seen, and nothing runs off screen or after removal", async ({ page, blog }) => {
  await page.addInitScript(countFrames);
  await blog(
    `${SCRIPT}<div style="height:3000px"></div><ten-steps mode="demo" identity="corner" autoplay speed="0.1"></ten-steps>`,
  );
  const isResting = async () => {
    await page.waitForTimeout(300);
    await page.evaluate("frameCount = 0");
    await page.waitForTimeout(300);
    return (await page.evaluate("frameCount")) === 0;
  };
  await expect(page.locator(".scrub")).toContainText("turn 0 of");
  expect(await isResting()).toBe(true);
  await element(page).scrollIntoViewIfNeeded();
  await expect(page.locator(".scrub")).not.toContainText("turn 0 of");
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(isResting).toBe(true);
  await element(page).scrollIntoViewIfNeeded();
  await element(page).evaluate((it) => it.remove());
  await expect.poll(isResting).toBe(true);
});

test("a removed element can be collected", async ({ page, blog }) => {
  await blog(SCRIPT);
  await page.evaluate(async () => {
    const it = document.body.appendChild(document.createElement("ten-steps"));
    it.setAttribute("mode", "lab");
    await it.ready;
    it.press(2, 2);
    await new Promise(requestAnimationFrame);
    it.remove();
    window.removed = new WeakRef(it);
  });
  await expect
    .poll(() => page.requestGC().then(() => page.evaluate(() => removed.deref() === undefined)))
    .toBe(true);
});

test("with reduced motion a demonstration waits to be played", async ({ page, blog }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await blog(`${SCRIPT}<ten-steps mode="demo" clicks="2,2" autoplay></ten-steps>`);
  await expect(action(page, "play")).toHaveAccessibleName("Play");
  await expect.poll(() => drawnBoard(page)).toBe(ALL_UP);
  await tap(page, "play");
  await expect(page.locator(".scrub")).toHaveText("turn 3 of 3");
});

test("it keeps its game when moved, and saves only when asked", async ({ page, blog }) => {
  await blog(`${SCRIPT}<ten-steps save="mine"></ten-steps><div id="elsewhere"></div>`);
  await tap(page, "2,2");
  await element(page).evaluate((it) => document.getElementById("elsewhere").append(it));
  await tap(page, "0,0");
  await expect.poll(() => drawnBoard(page)).toBe("RRRRR/UUUUU/UURRR/UUUUU/UUUUU");
  await page.reload();
  await expect.poll(() => state(page)).toMatchObject({ turns: 8 });
});

test("it keeps its game while it is off the page", async ({ page, blog }) => {
  await blog(`${SCRIPT}<ten-steps></ten-steps>`);
  await tap(page, "2,2 0,0");
  await element(page).evaluate((it) => {
    it.remove();
    setTimeout(() => document.body.append(it), 50);
  });
  await tap(page, "undo");
  expect((await state(page)).turns).toBe(3);
});

test("typing, the wheel, swipes and focus stay with the host", async ({ page, blog }) => {
  await blog(
    `${SCRIPT}<input autofocus><ten-steps clicks="2,2"></ten-steps><ten-steps mode="lesson"></ten-steps><div style="height:3000px"></div>`,
  );
  await ready(page);
  await expect(page.locator("body > input")).toBeFocused();
  await page.keyboard.type("zr h");
  await expect(page.locator("body > input")).toHaveValue("zr h");
  expect((await state(page)).turns).toBe(3);
  await expect(dial(page, "1,1")).toHaveCSS("touch-action", "manipulation");
  await dial(page, "1,1").hover();
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(120);
  await tap(page, "1,1");
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(120);
});

test("the canvas follows a change of pixel ratio", async ({ page, blog }) => {
  await blog(`${SCRIPT}<ten-steps></ten-steps>`);
  await ready(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 1281,
    height: 720,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await expect
    .poll(() =>
      page.locator("canvas").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width),
    )
    .toBeCloseTo(3, 1);
});

test("where wasm is blocked or missing, the fallback stays and the reason is given", async ({
  page,
  blog,
}) => {
  const post = `${SCRIPT}<ten-steps><p>Fallback</p></ten-steps>`;
  await blog(post, { "content-security-policy": "default-src 'self'" });
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  await expect(page.getByText("Fallback")).toBeVisible();
  await page.addInitScript("delete globalThis.WebAssembly");
  await blog(post);
  await expect(page.getByRole("alert")).toContainText("Lockdown Mode");
  await expect(page.getByText("Fallback")).toBeVisible();
});

test("a strict policy needs only 'wasm-unsafe-eval', even for a large group", async ({ page, blog }) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  await blog(`${SCRIPT}<ten-steps mode="lab" size="8" show="subgroup" cells="[]"></ten-steps>`, {
    "content-security-policy": policy,
  });
  await expect(page.locator(".panel")).toContainText("1 board reached");
  await expect(page.locator(".root")).toHaveCSS("background-color", "rgb(246, 242, 234)");
});

test("a sandboxed frame plays, saves nothing and fits", async ({ page, blog }) => {
  await blog(`<iframe sandbox="allow-scripts" width="600" height="330" src="embed.html?size=4&save=x"></iframe>
    <iframe sandbox="allow-scripts" width="400" height="700" srcdoc='${SCRIPT}<ten-steps save></ten-steps>'></iframe>`);
  for (const frame of [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame())) {
    await dial(frame, "0,3").click();
    await expect(frame.locator(".figure")).toContainText(/^(90|180)°/);
    expect(
      await action(frame, "undo").evaluate((it) => it.getBoundingClientRect().bottom <= innerHeight),
    ).toBe(true);
  }
});

for (const [name, slide] of [
  ["the element", `${SCRIPT}<section><ten-steps fill style="height:560px"></ten-steps></section>`],
  ["the iframe", '<section><iframe src="embed.html" width="800" height="560"></iframe></section>'],
]) {
  test(`slide keys work after a tap on ${name} in reveal.js`, async ({ page, blog }) => {
    await blog(deck(slide));
    const inside = name === "the iframe" ? page.frameLocator("iframe") : page;
    for (const key of ["ArrowRight", "PageDown", "Space"]) {
      await dial(inside, "4,4").click();
      await page.keyboard.press(key);
      await expect.poll(() => page.evaluate(() => Reveal.getIndices().h), key).toBe(1);
      await page.evaluate(() => Reveal.slide(0));
    }
    await expect(inside.locator(".used button")).toHaveCount(3);
  });
}

test("it shrinks inside flex and grid parents", async ({ page, blog }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await blog(`${SCRIPT}<div style="display:flex"><article style="flex:1"><ten-steps></ten-steps></article></div>
    <div style="display:grid"><div><ten-steps mode="lab"></ten-steps></div></div><ten-steps fill></ten-steps>`);
  await ready(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await page.locator("ten-steps[fill]").boundingBox()).height).toBeGreaterThan(150);
});

test("a slip in a setting does not cost the game", async ({ page, blog }) => {
  await blog(`${SCRIPT}<ten-steps></ten-steps>`);
  await tap(page, "2,2");
  await set(page, "speed", "x");
  await expect(page.getByRole("alert")).toBeVisible();
  await set(page, "speed", "2");
  expect((await state(page)).turns).toBe(3);
});

test("the iframe fits even a very small frame", async ({ page, blog }) => {
  await blog(
    '<iframe src="embed.html?mode=demo&show=inverse&clicks=2,2"></iframe><iframe width="320" height="400" src="embed.html"></iframe>',
  );
  for (const frame of await page.locator("iframe").all()) {
    await expect(dial(frame.contentFrame(), "2,2")).toBeVisible();
    await expect
      .poll(() =>
        frame
          .contentFrame()
          .locator(".root")
          .evaluate((root) => root.scrollHeight - root.clientHeight),
      )
      .toBe(0);
    expect((await frame.contentFrame().locator(".board").boundingBox()).width).toBeGreaterThan(90);
  }
});
