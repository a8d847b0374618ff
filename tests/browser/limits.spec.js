// Whatever is accepted at a limit opens again from its save, its link and its tag.

import { deflateSync } from "node:zlib";
import { described, expect, open, reload, share, tap, test, tool, visit } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce" });

const MEGABYTE = 2 ** 20;
const list = (length, item) => Array.from({ length }, (_, index) => item(index));
/** Large descriptions make a failed comparison unreadable. */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

async function expectReopens(page) {
  const scene = await described(page);
  await reload(page);
  expect(isSame(await described(page), scene), "its save").toBe(true);

  await share(page);
  const link = page.locator(".copy textarea").first();
  await expect(link).toHaveValue(/#\w+\?/);
  await visit(page, new URL(await link.inputValue()).hash);
  await expect.poll(async () => isSame(await described(page), scene), "its link").toBe(true);

  const fromTag = await page.evaluate(async (scene) => {
    const element = document.createElement("ten-steps");
    for (const [name, value] of Object.entries(scene)) element.setAttribute(name, value);
    await document.body.appendChild(element).ready;
    const made = element.describe();
    element.remove();
    return made;
  }, scene);
  expect(isSame(fromTag, scene), "its tag").toBe(true);
}

async function paste(page, text) {
  await page.locator(".panel textarea").evaluate((box, value) => {
    Object.assign(box, { value }).dispatchEvent(new Event("input"));
  }, text);
}

test("the largest graph, with 10^12 chips, from 1 MB of text", async ({ page }) => {
  test.slow();
  const names = list(200, (vertex) => `${"点".repeat(65)} ${vertex}`);
  const count = (from, to) => 1_000_000 - ((from * 7919 + to * 104_729) % 900_000);
  const rows = names.map((name, from) => [name, ...list(200, (to) => count(from, to))]);
  const text = [["", ...names], ...rows].join("\n");
  await open(page, "#graph");
  await tool(page, "graphs");
  const before = await described(page);
  await paste(page, text + " ".repeat(MEGABYTE));
  await tap(page, "load-graph");
  await expect(page.getByRole("alert")).toContainText("1 MB");
  expect(await described(page)).toEqual(before);

  await paste(page, text + " ".repeat(MEGABYTE - Buffer.byteLength(text)));
  await tap(page, "load-graph");
  await expect(page.locator(".reading")).toContainText("200 vertices");
  await tool(page, "fire");
  await page.getByRole("textbox").fill(`"${names[0]}"=1e12`);
  await page.keyboard.press("Enter");
  expect((await described(page)).chips).toContain(":1000000000000,");
  await expectReopens(page);

  // The address follows a change.
  await tap(page, "tap-fires");
  await expect.poll(() => page.evaluate(() => location.hash.includes("tap=fire"))).toBe(true);
  await reload(page);
  await expect(page.locator(".vertex")).toHaveCount(200);
});

test("a graph that was saved or linked over the limit opens", async ({ page }) => {
  const names = list(56, (vertex) => `${"n".repeat(190)} ${vertex}`);
  const targets = names.map((name) => `"${name}":1`);
  const spelled = [...names, ...names.map((name) => name.toUpperCase())].map(
    (name) => `"${name}":{${targets}}`,
  );
  const graph = `{${spelled.join(",\n")}}`;
  expect(graph.length).toBeGreaterThan(MEGABYTE);
  await open(page);
  const save = JSON.stringify({ version: 2, scene: { graph }, undo: [], redo: [] });
  for (const key of ["ten-steps:game:graph", "ten-steps:game:graph:unreadable:1"]) {
    await page.evaluate(([key, save]) => localStorage.setItem(key, save), [key, save]);
    await visit(page, "#graph");
    await expect(page.locator(".vertex")).toHaveCount(112);
    await page.evaluate(() => localStorage.clear());
  }
  await visit(page, `#graph?graph.z=${deflateSync(graph).toString("base64url")}&v=1`);
  await expect(page.locator(".vertex")).toHaveCount(112);
});

test("six boards of 1,000-digit numbers, played out", async ({ page }) => {
  test.slow();
  const unit = 10n ** 997n + 12_345n;
  await open(page, "#euclid");
  await tool(page, "numbers");
  await page
    .getByRole("textbox")
    .first()
    .fill(list(6, () => `${400n * unit} ${399n * unit}`).join("; "));
  await tap(page, "begin play-out");
  expect((await described(page)).finished).toBe("true");
  await expectReopens(page);
});

stateTest("a 20×20 board with 10^9 clicks", async ({ page }) => {
  test.slow();
  const table = list(20, () => list(20, () => 2_500_000)).join("\n");
  await open(page, "#lab");
  await tool(page, "identity");
  await paste(page, "1".repeat(MEGABYTE + 1));
  await expect(page.getByRole("alert")).toContainText("1 MB");
  await paste(page, table);
  await tap(page, "use-size identity");
  expect((await described(page)).clicks).toContain("19,19x2500000");
  await expectReopens(page);
});
