// A real Hexo blog with NexT, pjax, the minifier and a feed, built from the recipe in docs/recipes.md.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "../support/page.js";
import { write } from "../support/write.js";

const PACKAGES = resolve("tests/hexo");
const MODULES = join(PACKAGES, "node_modules");
const ORIGIN = "https://example.org";
/** What NexT cannot do without, of all that it asks its CDN for. */
const VENDORED = {
  "pjax.min.js": "@next-theme/pjax/pjax.min.js",
  "animate.min.css": "animate.css/animate.min.css",
};

const [, recipe] = /^## Hexo\n(.*?)^## /ms.exec(readFileSync("docs/recipes.md", "utf8"));
const [config, head, themeConfig, post, commands] = [...recipe.matchAll(/```\w+\n(.*?)```/gs)].map(
  ([, block]) => block,
);

function install() {
  const [lock, installed] = [join(PACKAGES, "package-lock.json"), join(MODULES, ".installed-lock.json")];
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lock))) return;
  execSync("npm ci --prefer-offline --ignore-scripts --no-audit --no-fund", { cwd: PACKAGES, stdio: "pipe" });
  cpSync(lock, installed);
}

function generate(root) {
  const farBelow = `${"很长。\n\n".repeat(40)}<ten-steps mode="sandpiles" size="16"></ten-steps>`;
  write(root, {
    "package.json": readFileSync(join(PACKAGES, "package.json")),
    "_config.yml": `url: ${ORIGIN}/blog\nroot: /blog/\nlanguage: zh-CN\ntheme: next\n${config}`,
    "_config.next.yml": `pjax: true\n${themeConfig}`,
    "source/_data/head.njk": head,
    "source/_posts/dials.md": `---\ntitle: 表盘\ndate: 2026-03-02 12:00:00\n---\n${post}\n${farBelow}`,
    "source/_posts/plain.md": "---\ntitle: 无图\ndate: 2026-03-01 12:00:00\n---\n只有文字。",
  });
  symlinkSync(MODULES, join(root, "node_modules"), "junction");
  cpSync("dist/ten-steps", join(root, "source/ten-steps"), { recursive: true });
  const programs = { "ten-steps-bake": resolve("dist/bake.js"), hexo: join(MODULES, "hexo/bin/hexo") };
  for (const line of commands.trim().split("\n")) {
    const [, name, ...given] = line.split(" ");
    const said = execFileSync(process.execPath, [programs[name], ...given], { cwd: root, stdio: "pipe" });
    // Hexo logs a broken template and carries on.
    expect(String(said)).not.toMatch(/ERROR|WARN/);
  }
}

/** Answers every request from files, so that none leaves the machine. */
function publish(context, root) {
  return context.route("**", (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const vendored = VENDORED[pathname.split("/").pop()];
    const path =
      origin === ORIGIN
        ? pathname.startsWith("/blog/") &&
          join(root, "public", pathname.slice(6).replace(/\/$/, "/index.html"))
        : vendored && join(MODULES, vendored);
    return path && existsSync(path)
      ? route.fulfill({ path, headers: { "access-control-allow-origin": "*" } })
      : route.abort();
  });
}

async function expectPictures(page) {
  const pictures = page.locator("ten-steps > img");
  await expect(pictures).toHaveCount(3);
  for (const picture of await pictures.all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
    await expect(picture).toHaveAttribute("alt", /\p{sc=Han}/u);
  }
  await expect(page.locator("ten-steps-value")).toHaveText("0");
}

test.use({ viewport: { width: 390, height: 664 } });

test("Hexo: by a pjax link, by Back, afresh, without scripts and in the feed", async ({
  page,
  browser,
}, info) => {
  // The first run installs Hexo.
  test.slow();
  const root = info.outputPath();
  install();
  generate(root);
  await publish(page.context(), root);
  const address = `${ORIGIN}/blog/2026/03/02/dials/`;
  const figures = page.locator("ten-steps");
  const heights = () => figures.evaluateAll((all) => all.map((it) => it.offsetHeight));
  const neighbour = page.locator(".post-nav a");

  async function expectLive() {
    await page.getByRole("button", { name: "Click the centre" }).click();
    await expect(page.locator("ten-steps-value")).toHaveText("19");
  }

  await page.goto(`${ORIGIN}/blog/2026/03/01/plain/`);
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  await neighbour.click();
  await expectLive();
  await neighbour.click();
  await expect(figures).toHaveCount(0);
  await page.goBack();
  await expectLive();
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

  // With the scenes held back, each figure has only the room that the loader keeps for it.
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/ten-steps\/(?!load\.js)/, (route) => released.then(() => route.fallback()));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  const reserved = await heights();
  release();
  expect(
    await figures.evaluateAll((all) => Promise.all(all.map((it) => it.ready.then(() => it.error)))),
  ).toEqual([null, null, null]);
  await expect(page.locator(".stage")).toHaveCount(3);
  expect(await heights()).toEqual(reserved);
  await expect(figures.nth(1)).toHaveAttribute("controls", "none");
  expect(readFileSync(join(root, "public/2026/03/02/dials/index.html"), "utf8")).toContain(
    "</ten-steps-cue> and <",
  );

  const content = await page.evaluate(
    (feed) => new DOMParser().parseFromString(feed, "text/xml").querySelector("content").textContent,
    readFileSync(join(root, "public/atom.xml"), "utf8"),
  );
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await publish(plain.context(), root);
  await plain.setContent(content);
  await expectPictures(plain);
  await plain.goto(address);
  await expectPictures(plain);
  // NexT makes a picture a block with a margin, which must not part it from its caption.
  const figure = plain.locator("ten-steps[caption]");
  const [picture, caption] = await Promise.all(["img", "span"].map((it) => figure.locator(it).boundingBox()));
  expect(caption.y + caption.height - picture.y - picture.height).toBeLessThan(45);
  await plain.close();
});
