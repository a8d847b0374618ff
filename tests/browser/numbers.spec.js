import { expect, ready, test, visit } from "../support/page.js";

test.use({ painted: false, reducedMotion: "reduce", viewport: { width: 360, height: 664 } });

/** The groups of digits that are split over lines, or that stand outside the element. */
const spoilt = (parts) =>
  parts.evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { left, right } = element.getRootNode().host.getBoundingClientRect();
      const [texts, found] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
      while (texts.nextNode()) {
        for (const { 0: digits, index } of texts.currentNode.data.matchAll(/\d+/g)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + digits.length);
          const [first, second] = range.getClientRects();
          if (second || first?.left < left - 1 || first?.right > right + 1) found.push(digits);
        }
      }
      return found;
    }),
  );

test("a long number breaks only between its groups of digits, and is never cut off", async ({ page }) => {
  const huge = (digit) => digit.padEnd(37, "0");
  const ring = Array.from(
    { length: 9 },
    (_, at) => `v${at} -> v${(at + 1) % 9} 999983; v${at} -> s ${at + 1}`,
  );
  for (const [link, parts] of [
    ["#euclid?show=chance&range=1+999983&v=1", ".stat"],
    [`#euclid?numbers=${huge("5")}+${huge("3")}&finished=true&v=1`, ".blackboards, .note p, .working-out"],
    [`#graph?graph=${encodeURIComponent(ring.join(";"))}&show=group&v=1`, ".formula"],
  ]) {
    await visit(page, link);
    await expect(page.locator(parts).first()).toContainText(/\d,\d{3},\d{3}/);
    expect(await spoilt(page.locator(parts)), link).toEqual([]);
  }
  await page.goto(new URL("post.html", process.env.SITE).href);
  await page.locator("#subgroups").scrollIntoViewIfNeeded();
  await ready(page);
  await expect(page.locator("#subgroups .legend-line").last()).toContainText(/\d/);
  expect(await spoilt(page.locator("#subgroups .legend-line"))).toEqual([]);
});
