// Small real sites, built from the recipes in docs/recipes.md.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import vue from "@vitejs/plugin-vue";
import { build } from "vite";
import { deck, SCRIPT, test } from "../support/host.js";
import { dial, expect, ready, state, tap } from "../support/page.js";
import { serve } from "../support/server.js";
import { write } from "../support/write.js";

test.use({ folder: true, reducedMotion: "reduce" });

const manual = readFileSync("docs/recipes.md", "utf8");
const recipe = (language) => new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "s").exec(manual)[1];

function serveFolder(folder, under) {
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  return serve(
    Object.fromEntries(files.map((file) => [`${under}${file}`, { body: readFileSync(join(folder, file)) }])),
  );
}

/** A Vite site that has the package installed, after its types have been checked. */
async function viteSite(root, files, plugins = []) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: "react-jsx",
    module: "preserve",
    target: "es2022",
    types: [],
    skipLibCheck: true,
  };
  write(root, {
    ...files,
    "index.html":
      '<!doctype html><html lang="en"><title>Site</title><div id="app"></div><script type="module" src="./main.tsx"></script>',
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["*.tsx"] }),
  });
  for (const file of ["package.json", "dist"])
    cpSync(file, join(root, "node_modules/ten-steps", file), { recursive: true });
  const checked = spawnSync(process.execPath, [resolve("node_modules/typescript/bin/tsc")], {
    cwd: root,
    encoding: "utf8",
  });
  expect(checked.stdout).toBe("");
  await build({ root, base: "/app/", plugins, logLevel: "error", configFile: false });
  return serveFolder(join(root, "dist"), "/app/");
}

async function expectRecipeToWork(page, server) {
  await page.goto(`${server.origin}/app/index.html`);
  await tap(page, "1,1");
  await expect(page.locator("output")).toHaveText("180");
  await expect(page.locator(".counts tr")).toHaveText(["10", "02"]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page
    .locator("ten-steps")
    .first()
    .evaluate((it) => Object.assign(it, { size: null, steps: null, mode: "levels" }));
  await expect(page.locator("[data-action=map]")).toBeVisible();
  await page
    .locator("ten-steps")
    .first()
    .evaluate((it) => Object.assign(it, { mode: "lab", size: 8, show: "structure" }));
  await expect(page.locator(".formula")).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  server.close();
}

test("Vite with React", async ({ page }, info) => {
  const main = `import { createRoot } from "react-dom/client";
    import App from "./App";
    // @ts-expect-error
    export const wrong = <ten-steps mode="cinema" />;
    createRoot(document.getElementById("app")!).render(<App />);`;
  await expectRecipeToWork(
    page,
    await viteSite(info.outputPath(), { "App.tsx": recipe("tsx"), "main.tsx": main }),
  );
});

test("Vite with Vue", async ({ page }, info) => {
  const main = `import "ten-steps";
    import { createApp, type GlobalComponents } from "vue";
    // @ts-ignore: tsc cannot read a .vue file
    import App from "./App.vue";
    type Props = InstanceType<GlobalComponents["ten-steps"]>["$props"];
    export const right: Props = { mode: "figure", counts: [[1]], class: "wide" };
    // @ts-expect-error
    export const wrong: Props = { mode: "cinema" };
    createApp(App).mount("#app");`;
  const plugin = vue({
    template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("ten-steps") } },
  });
  await expectRecipeToWork(
    page,
    await viteSite(info.outputPath(), { "App.vue": recipe("vue"), "main.tsx": main }, [plugin]),
  );
});

test("a bundled page with only the game loads at most 130 KB gzipped", async ({ page }, info) => {
  const server = await viteSite(info.outputPath(), {
    "main.tsx": 'import "ten-steps"; document.body.append(document.createElement("ten-steps"));',
  });
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(`${server.origin}/app/index.html`);
  await tap(page, "0,0 hint");
  expect(
    (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0),
  ).toBeLessThanOrEqual(130_000);
  server.close();
});

test("Hugo under a sub-path", async ({ page }, info) => {
  test.skip(spawnSync("hugo", ["version"]).status !== 0, "Hugo is not installed");
  const root = info.outputPath();
  write(root, {
    "hugo.toml": 'baseURL = "http://example.org/blog/"\n[markup.goldmark.renderer]\nunsafe = true\n',
    "layouts/_default/single.html": '<!doctype html><html lang="en"><title>Post</title>{{ .Content }}',
    "layouts/shortcodes/ten-steps.html": recipe("go-html-template"),
    "content/posts/first.md": `---\ntitle: First\n---\n${recipe("markdown")}\n<div><ten-steps mode="riddle"></ten-steps></div>`,
  });
  cpSync("dist/ten-steps", join(root, "static/ten-steps"), { recursive: true });
  execFileSync("hugo", ["--quiet", "--config", "hugo.toml"], { cwd: root });
  const server = await serveFolder(join(root, "public"), "/blog/");
  await page.goto(`${server.origin}/blog/posts/first/index.html`);
  await expect(page.locator(".stage")).toHaveCount(2);
  expect((await state(page)).degrees).toBe(10_800);
  server.close();
});

test("Turbo keeps each page's game under its own path, through Back", async ({ page }) => {
  const html = (to) => ({
    body: `<!doctype html><html lang="en"><head><title>Page</title><script src="/turbo.js"></script><script src="../games/ten/ten-steps.js"></script></head>
      <body><a href="${to}">on</a><ten-steps save></ten-steps></body>`,
  });
  const turbo = { body: readFileSync("node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js") };
  const server = await serve({
    "/a/one.html": html("/b/two.html"),
    "/b/two.html": html("/a/one.html"),
    "/turbo.js": turbo,
  });
  const clicks = () => expect.poll(async () => (await state(page))?.clicks.join(" "));
  await page.goto(`${server.origin}/a/one.html`);
  await tap(page, "0,0");
  await page.getByRole("link").click();
  await clicks().toBe("");
  await tap(page, "2,2");
  await page.goBack();
  await clicks().toBe("0,0");
  await tap(page, "1,1");
  await page.goForward();
  await clicks().toBe("2,2");
  await page.goto(`${server.origin}/a/one.html`);
  await clicks().toBe("0,0 1,1");
  server.close();
});

test("in reveal.js typing stays in its box, and after a tap B reaches the deck", async ({ page, blog }) => {
  await blog(
    deck(
      `${SCRIPT}<section><ten-steps mode="lab" show="identity" fill style="height:560px"></ten-steps></section>`,
    ),
  );
  await page.locator("textarea").pressSequentially("1 2");
  expect(await page.evaluate(() => Reveal.getIndices().h)).toBe(0);
  await page.locator("textarea").fill("");
  await tap(page, "identity");
  await page.keyboard.press("b");
  expect(await page.evaluate(() => Reveal.isPaused())).toBe(true);
});

test("a frame in reveal.js passes on Shift and the full stop", async ({ page, blog }) => {
  await blog(
    deck(
      '<section>First</section><section><iframe src="embed.html" width="800" height="560"></iframe></section>',
    ),
  );
  await page.evaluate(() => Reveal.slide(1));
  await dial(page.frameLocator("iframe"), "4,4").click();
  for (const isPaused of [true, false]) {
    await page.keyboard.press(".");
    await expect.poll(() => page.evaluate(() => Reveal.isPaused())).toBe(isPaused);
  }
  await page.keyboard.press("Shift+Space");
  await expect.poll(() => page.evaluate(() => Reveal.getIndices().h)).toBe(0);
});

test("as a module, the script finds the folder beside itself", async ({ page, blog }) => {
  await page.route(/\/ten-steps\//, (route) =>
    route.request().url().includes("/games/ten/") ? route.continue() : route.abort(),
  );
  await blog(
    '<script type="module" src="/games/ten/ten-steps.js"></script><ten-steps mode="levels"></ten-steps>',
  );
  await expect(page.locator(".stage")).toBeVisible();
});

test("under Trusted Types the folder is fetched, or the message says what to allow", async ({
  page,
  blog,
}) => {
  const post = `${SCRIPT}<ten-steps mode="levels"></ten-steps>`;
  const policy = (names) => ({
    "content-security-policy": `require-trusted-types-for 'script'; trusted-types ${names}`,
  });
  await blog(post, policy("ten-steps"));
  await expect(page.locator(".stage")).toBeVisible();
  await blog(post, policy("other"));
  await expect(page.getByRole("alert")).toContainText("add ten-steps to trusted-types");
});

test("a page with no background stays light on a phone in dark mode", async ({ page, blog }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await blog(
    `${SCRIPT}<ten-steps save="false" fill="false" page="false"></ten-steps><iframe src="embed.html"></iframe>`,
  );
  await ready(page);
  await expect(page.locator(".root")).toHaveAttribute("data-theme", "light");
  await expect(page.frameLocator("iframe").locator(".root")).toHaveAttribute("data-theme", "dark");
  await tap(page, "0,0");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
