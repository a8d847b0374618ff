// A current Chromium, with one feature taken away at a time.
import { readFileSync } from "node:fs";
import { SCRIPT, test } from "../support/host.js";
import { action, expect, open, ready, state, tap } from "../support/page.js";

const OFFLINE = new URL("../../dist/ten-steps-offline.html", import.meta.url).href;
const IN_BOTH_LANGUAGES = /browser is too old.*浏览器版本过低/;
const POLICY = { "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };

const withoutStyle = (word) =>
  `{ const { supports } = CSS; CSS.supports = (...asked) => !String(asked).includes("${word}") && supports(...asked) }`;

const REMOVALS = {
  lookbehind: () => {
    const construct = (Native, inputs) => {
      if (/\(\?<[=!]/.test(inputs[0])) throw new SyntaxError("invalid group specifier name");
      return new Native(...inputs);
    };
    window.RegExp = new Proxy(RegExp, { construct, apply: (Native, _, inputs) => construct(Native, inputs) });
  },
  "constructed style sheets": () => {
    delete CSSStyleSheet.prototype.replaceSync;
  },
  "adopted style sheets": () => {
    for (const root of [Document, ShadowRoot]) delete root.prototype.adoptedStyleSheets;
  },
  DecompressionStream: () => {
    delete window.DecompressionStream;
  },
  "container queries": withoutStyle("container"),
  ":has()": withoutStyle(":has"),
  "color-mix()": withoutStyle("color-mix"),
};

for (const [feature, remove] of Object.entries(REMOVALS)) {
  test(`without ${feature}, every page says that the browser is too old`, async ({ page, blog }) => {
    await page.addInitScript(remove);
    const expectRefusal = async () => {
      await expect(page.getByText(IN_BOTH_LANGUAGES).filter({ visible: true })).toHaveCount(1);
      await expect(ready(page)).rejects.toThrow("too old");
    };
    for (const address of [process.env.SITE, `${OFFLINE}#lecture`, `${process.env.SITE}embed.html`]) {
      await page.goto(address);
      await expectRefusal();
    }
    await blog(`${SCRIPT}<ten-steps><p>Fallback</p></ten-steps>`, POLICY);
    await expectRefusal();
    await expect(page.getByText("Fallback")).toBeVisible();
  });
}

test("our own pages say so even where no script can be parsed", async ({ page }) => {
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    const isScript = route.request().resourceType() === "script";
    const text = (await response.text()).replace(/<script>.*<\/script>/s, "");
    const body = isScript ? "" : text.replaceAll("container-type", "unknown-property");
    await route.fulfill({ response, body });
  });
  for (const name of ["", "embed.html", "ten-steps-offline.html"]) {
    await page.goto(process.env.SITE + name);
    await expect(page.getByText(IN_BOTH_LANGUAGES)).toBeVisible();
  }
});

test.describe("without SIMD", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  // tests/node/floor.test.js shows that only these modules have it.
  const sizes = ["solver", "piles"].map(
    (name) => readFileSync(new URL(`../../www/generated/${name}.wasm`, import.meta.url)).length,
  );
  test.beforeEach(({ page }) =>
    page.addInitScript((sizes) => {
      const { compile } = WebAssembly;
      WebAssembly.compile = async (bytes) => {
        if (sizes.includes(bytes.byteLength))
          throw new WebAssembly.CompileError("invalid value type 'Simd128'");
        return compile(bytes);
      };
    }, sizes),
  );

  test("the game, the lab and the plain search for hints all work", async ({ page, blog }) => {
    await open(page);
    await tap(page, "2,2");
    expect((await state(page)).turns).toBe(3);
    await open(page, "#lab");
    await tap(page, "2,2 inverse");
    expect((await state(page)).turns).toBe(140);
    await open(page, "#play?size=3&steps=3&target=900&v=1");
    await tap(page, "hint");
    await expect(action(page, "hint")).toHaveText("One dial");
    await blog(`${SCRIPT}<ten-steps size="3" steps="3" target="900"></ten-steps>`);
    await tap(page, "hint");
    await expect(action(page, "hint")).toHaveText("One dial");
  });

  test("a scene that needs it says that the browser is too old, and blames no link", async ({
    page,
    blog,
  }) => {
    for (const place of ["#levels", "#sandpiles"]) {
      await open(page, place);
      await expect(page.getByRole("alert")).toHaveText([
        /^Ten Steps cannot show this: This browser is too old/,
      ]);
    }
    await blog(`${SCRIPT}<ten-steps mode="sandpiles" lang="zh"><p>Fallback</p></ten-steps>`);
    await expect(page.getByRole("alert")).toContainText("浏览器版本过低");
    await expect(page.getByText("Fallback")).toBeVisible();
  });
});
