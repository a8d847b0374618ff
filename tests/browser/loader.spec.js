// A post that uses ten-steps/load.js.
import { readdirSync, readFileSync } from "node:fs";
import { meter } from "../support/downloads.js";
import { LOADER, SCRIPT, test } from "../support/host.js";
import { expect, ready, state, tap } from "../support/page.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 664 } });

const FAR = '<div style="height: 3000px"></div>';
const folders = (path) => readdirSync(path).filter((name) => !name.includes("."));

test("figures far below cost the loader alone, and each comes when it is scrolled to", async ({
  page,
  blog,
}) => {
  const fetched = meter(page);
  await blog(
    `${LOADER}${FAR}<ten-steps><img src="none.png" loading="lazy" alt=""></ten-steps>${FAR}<ten-steps mode="graph"></ten-steps>`,
  );
  expect(await fetched()).toBeLessThanOrEqual(8);
  await page.locator("ten-steps").first().scrollIntoViewIfNeeded();
  await tap(page, "2,2");
  expect(await fetched()).toBeLessThanOrEqual(110);
  await expect(page.locator(".vertex")).toHaveCount(0);
});

for (const mode of ["graph", "sandpiles", "euclid"]) {
  test(`a post with ${mode} is at most 300 KB gzipped`, async ({ page, blog }) => {
    const fetched = meter(page);
    await blog(`${LOADER}<ten-steps mode="${mode}"></ten-steps>`);
    await expect(page.locator(".stage")).toBeVisible();
    expect(await fetched()).toBeLessThanOrEqual(300);
  });
}

test("a cue, a script and printing each fetch a figure that is far away", async ({ page, blog }) => {
  await blog(`${LOADER}<ten-steps-cue for="a" play="2,2">Press</ten-steps-cue>${FAR}
    <ten-steps id="a"></ten-steps>${FAR}<ten-steps id="b" clicks="0,0"></ten-steps><ten-steps id="c" mode="euclid"></ten-steps>`);
  await expect(page.locator("#a [data-dial]")).toHaveCount(25);
  const other = page.locator("#b");
  expect(await other.evaluate((it) => it.state)).toBeNull();
  expect(await other.evaluate(async (it) => it.ready.then(() => it.state.turns))).toBe(5);
  await page.evaluate(() => {
    window.print = () => {
      window.printed = document.getElementById("c").describe();
    };
  });
  await page.keyboard.press("Control+p");
  await expect.poll(() => page.evaluate(() => window.printed?.mode)).toBe("euclid");
  await page.getByText("Press").click();
  await expect.poll(() => page.locator("#a").evaluate((it) => it.state.turns)).toBe(3);
});

for (const [width, lang] of [
  [360, "en"],
  [500, "zh"],
  [736, "en"],
]) {
  test(`nothing shifts as figures load at ${width} px`, async ({ page, blog }) => {
    const tags = [
      ...folders("www/scenes").map((mode) => `mode="${mode}"`),
      ...folders("www/scenes/lab/tools").map((show) => `mode="demo" show="${show}" clicks="2,2"`),
      ...["panel", "none", "score", "score note undo"].map((controls) => `controls="${controls}"`),
      ...["graphs", "matrices", "group", "shortcut"].map(
        (show) => `mode="graph" show="${show}" controls="panel"`,
      ),
      'mode="demo" identity="3" autoplay',
      'mode="sandpiles" controls="none" caption="A long caption, which has to take more than one line on a phone"',
      'mode="figure" size="2x7" frame="none" caption="Wide"',
      'mode="lab" size="8x3"',
      // Boards whose shape is not in the tag: taller than wide, and wider than tall.
      'mode="daily" date="2027-01-01"',
      ...["tower", "corridor"].map((level) => `mode="levels" level="${level}"`),
    ];
    await page.setViewportSize({ width, height: 664 });
    const figures = tags.map(
      (tag) => `<ten-steps ${tag}><img src="none.png" width="600" height="900" alt=""></ten-steps>`,
    );
    await blog(`${LOADER}${FAR}<div lang="${lang}">${figures.join("")}</div>`);
    const heights = () =>
      page.locator("div > ten-steps").evaluateAll((all) => all.map((it) => it.offsetHeight));
    const named = (list) => Object.fromEntries(tags.map((tag, index) => [tag, list[index]]));
    const before = await heights();
    await page.locator("div > ten-steps").evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
    expect(named(await heights())).toEqual(named(before));
  });
}

test("a loader that finds nothing says so, and tries again at a tap", async ({ page, blog }) => {
  await page.route(/\/\d+\.js/, (route) => route.abort());
  await blog(`${LOADER}<ten-steps><p>Fallback</p></ten-steps>`);
  await expect(page.getByText("Fallback")).toBeVisible();
  const retry = page.getByText("Tap to try again");
  await expect(retry).toBeVisible();
  await page.unroute(/\/\d+\.js/);
  await retry.click();
  await expect(page.locator("[data-dial]")).toHaveCount(25);
});

for (const [name, script] of [
  ["load.js", LOADER],
  ["ten-steps.js", SCRIPT],
]) {
  test(`a cached ${name} hands over to the release that replaced its files, and loses no click`, async ({
    page,
    blog,
  }) => {
    const release = /release (\w+)/.exec(readFileSync("dist/ten-steps.js", "utf8"))[1];
    let isReplaced = false;
    await page.route(/\.js/, (route) => {
      const { pathname, search } = new URL(route.request().url());
      const body = readFileSync(`dist${pathname}`, "utf8");
      const isOld = !isReplaced || search === "";
      return route.fulfill({
        contentType: "text/javascript",
        body: isOld ? body.replaceAll(release, "earlier") : body,
      });
    });
    const post = `${script}<ten-steps></ten-steps>`;
    await blog(post);
    await tap(page, "2,2");
    isReplaced = true;
    const added = (attributes) =>
      page.evaluate(
        (html) => document.body.insertAdjacentHTML("beforeend", html),
        `<ten-steps ${attributes}></ten-steps>`,
      );
    await added('id="late" mode="demo" show="clocks" clicks="0,0"');
    await page.locator("#late").evaluate((it) => it.ready);
    expect(await page.locator("#late").evaluate((it) => it.error ?? it.state.turns)).toBe(5);
    await ready(page);
    expect((await state(page)).turns).toBe(3);

    // Now the script itself is all that is left of its release.
    await blog(`${script}<ten-steps mode="graph"></ten-steps>`);
    await expect(page.locator(".vertex")).toHaveCount(4);
  });
}

test("the loader works from disk, from another origin, and under the documented policy", async ({
  page,
  blog,
}) => {
  await page.goto(new URL("../../dist/post.zh.html", import.meta.url).href);
  await tap(page, "2,2");
  const policy = `script-src ${new URL(process.env.SITE).origin} 'wasm-unsafe-eval'; style-src 'none'; img-src data:`;
  await blog(
    `<script src="${process.env.SITE}ten-steps/load.js"></script><ten-steps mode="graph" lang="zh"></ten-steps>`,
    {
      "content-security-policy": policy,
      "content-type": "text/html; charset=gbk",
    },
  );
  await expect(page.locator(".vertex.sink b")).toHaveText("汇点");
});
