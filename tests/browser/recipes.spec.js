import { readFileSync } from "node:fs";
import { deck, test } from "../support/host.js";
import { expect } from "../support/page.js";

test.use({ painted: false });

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const manual = read("docs/embedding.md");
const pages = [manual, ...["docs/recipes.md", "README.md", "README.zh.md"].map(read)];
const snippets = [...pages.join("").matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html);

for (const [index, html] of snippets.entries()) {
  test(`snippet ${index + 1} of the docs works`, async ({ page, blog }) => {
    await blog(html.includes("<section>") ? deck(html) : html);
    const inside = html.includes("<iframe") ? page.frameLocator("iframe") : page;
    await expect(inside.locator(".root .stage, .root .counts").first()).toBeVisible();
    for (const element of await inside.locator("ten-steps").all()) {
      expect(await element.evaluate((it) => it.ready.then(() => [it.error, typeof it.state.board]))).toEqual([
        null,
        "string",
      ]);
    }
    if (html.includes("<output")) await expect(page.locator("output")).toHaveText("180");
    if (html.includes("<iframe"))
      await expect(page.locator("iframe")).toHaveCSS(
        "height",
        `${await inside.locator("ten-steps").evaluate((it) => it.offsetHeight)}px`,
      );
  });
}

test("the documented policy is enough", async ({ page, blog }) => {
  const [, policy] = manual.match(/Content-Security-Policy: (.*)/);
  await blog(
    '<script src="ten-steps.js"></script><ten-steps mode="lab" size="8" show="structure"></ten-steps>',
    { "content-security-policy": policy },
  );
  await expect(page.locator(".formula")).toBeVisible();
  expect(page.workers()).toHaveLength(1);
});
