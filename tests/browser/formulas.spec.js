import { expect, test } from "../support/page.js";
import { serve } from "../support/server.js";

const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const MARKED = ["overline", "underline", "cancel", "boxed"].map((command) => `$\\${command}{a}$`);
/** Each caption, with the formulas in it. */
const READINGS = {
  "$ x + y $, $x + y $ and $ ab = c$": ["x + y", "x + y", "ab = c"],
  "设$ x $和$ y $": ["x", "y"],
  "$$ 2 + 2 $$ and $ 8 $ dials": ["2 + 2", "8"],
  "costs $5 and $6": [],
  "$ 5 or $ 6": [],
  "$5 + $ 6": [],
  "5 $ + 6 $": [],
  "the $ sign and the $ key": [],
  "$5 + $x$": ["x"],
  "\\$ x \\$": [],
  "$$\\begin{align}a&=b\\end{align}$$": ["\\begin{align}a&=b\\end{align}"],
};

/** In how many different ways the first formulas are ruled and struck. */
async function looksOf(page) {
  const looks = new Set();
  for (const math of (await page.locator("math").all()).slice(0, MARKED.length + 1)) {
    const marks = await math.evaluate((math) =>
      [...math.querySelectorAll("*")].map((part) => {
        const { borderWidth, clipPath } = getComputedStyle(part);
        return borderWidth + clipPath;
      }),
    );
    looks.add(marks.filter((mark) => mark !== "0pxnone").join());
  }
  return looks.size;
}

test("formulas keep their marks and their font in a page with no doctype, and in the notes", async ({
  page,
}) => {
  const marked = `$a$ ${MARKED.join(" ")} $\\mathscr{A}$`;
  const steps = [marked, ...Object.keys(READINGS)].map((caption) => ({ caption, notes: marked }));
  const body = '<meta charset="utf-8"><script src="/games/ten/ten-steps.js"></script><ten-steps page>';
  const server = await serve({ "/post.html": { body, headers: { "content-security-policy": POLICY } } });
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(`${server.origin}/post.html`);
  const lesson = JSON.stringify({ version: 2, steps });
  await page.locator("ten-steps").evaluate((element, lesson) => {
    element.setAttribute("lesson", lesson);
    element.setAttribute("mode", "lesson");
  }, lesson);
  const [notes] = await Promise.all([page.waitForEvent("popup"), page.click("[data-action=notes]")]);
  for (const window of [page, notes]) {
    await expect(window.locator("math")).toHaveCount(MARKED.length + 2);
    expect(await looksOf(window)).toBe(MARKED.length + 1);
    const fonts = await window.evaluate(() =>
      [...document.fonts].map(({ family, status }) => family + status),
    );
    expect(fonts).toEqual(["Temmlloaded"]);
  }
  for (const [caption, formulas] of Object.entries(READINGS)) {
    await page.keyboard.press("PageDown");
    const set = page.locator(".caption [title]:has(math)");
    expect(await set.evaluateAll((spans) => spans.map(({ title }) => title)), caption).toEqual(formulas);
  }
  expect(requests.filter((address) => !/post\.html|ten-steps(\/\d+)?\.js/.test(address))).toEqual([]);
  server.close();
});
