import { SCRIPT, test as withBlog } from "../support/host.js";
import {
  action,
  described,
  expect,
  open,
  ready,
  state,
  stepTitles,
  tap,
  test,
  tool,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ reducedMotion: "reduce" });

withBlog("an attribute reads the same however it is typed", async ({ page, blog }) => {
  const pairs = [
    ['mode="demo" clicks="1,1x2000" from="1000"', 'mode="ＤＥＭＯ" clicks="（1，1）×2000" from="1,000"'],
    ['mode="demo" size="3" speed="1000"', "mode=“demo” size=”3x3″ speed='1,000'"],
    ['mode="lesson" path="short" step="3"', 'mode="lesson" path="Short" step="３"'],
    ['mode="figure" show="identity" identity="2"', 'mode="figure" show="identity" identity="２"'],
    ['mode="figure" counts="0 3;2 0"', 'mode="figure" counts="\t3\r\n2\t"'],
  ];
  await blog(
    SCRIPT + [...pairs.flat(), "clicks=“0,0 2,2”"].map((it) => `<ten-steps ${it}></ten-steps>`).join(""),
  );
  await ready(page);
  const read = await page
    .locator("ten-steps")
    .evaluateAll((all) => all.map((it) => it.error?.en ?? it.describe()));
  for (const index of pairs.keys()) {
    expect(read[2 * index]).toHaveProperty("mode");
    expect(read[2 * index + 1]).toEqual(read[2 * index]);
  }
  expect(read.at(-1)).toContain("quotation marks are curly");
});

stateTest("an address reads the same however it is typed", async ({ page }) => {
  for (const [typed, expected] of [
    ["#daily/2026年1月2日", { date: "2026-01-02" }],
    ["#levels/１２", { mode: "levels" }],
    ["#chart?size=５×５&steps=1e1&v=1", { steps: "10" }],
    ["#graph?graph=%091%091%0A%09%091%0A%09%09&v=1", { graph: expect.stringContaining("0 -> 1") }],
  ]) {
    await open(page, typed);
    await expect.poll(() => described(page).catch(() => ({}))).toMatchObject(expected);
    await expect(page.locator("#bad-link")).toBeHidden();
  }
});

test("rows pasted into a one-line box stay apart", async ({ page }) => {
  await open(page, "#euclid");
  await tool(page, "numbers");
  await page.locator(".entry input").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "5\t3\r\n12\t8\r\n");
    input.select();
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await tap(page, "begin");
  await expect(page.locator("[data-number]")).toHaveText(["3", "5", "8", "12"]);
});

stateTest("a lesson opens as people save it, or says why not", async ({ page }) => {
  const clean = '{"version": 1, "steps": [{"title": "他说：“好”，{1}", "scene": {"size": "3x3"}}]}';
  const utf16 = (text) => Buffer.from(text, "utf16le");
  await open(page, "#lab");
  await tool(page, "lesson");
  const choose = (contents) =>
    action(page, "open-lesson").setInputFiles({
      name: "a.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(contents),
    });
  for (const saved of [
    `\ufeff${clean.replaceAll(", ", ",\r\n")}`,
    utf16(`\ufeff${clean}`),
    utf16(`\ufeff${clean}`).swap16(),
    clean.replace("}]}", "},\n],}"),
    `\`\`\`json\n${clean}\n\`\`\``,
    '｛“version”：１，\u3000“steps”：【｛“title”："他说：“好”，{1}"，“scene”：｛“size”：“3x3”｝｝】｝',
  ]) {
    await choose(saved);
    await expect(stepTitles(page)).toHaveValue("他说：“好”，{1}");
    await tap(page, "clear-lesson");
  }
  await choose(clean.replace('"scene"', '"title": "last", "scene"'));
  await expect(page.getByRole("alert")).toContainText('"title" is given twice');
  await expect(stepTitles(page)).toHaveValue("last");
  for (const [saved, cause] of [
    [[0x7b, 0xb5, 0xa5, 0x7d], "save it as UTF-8"],
    [clean.slice(0, -2), "not valid JSON"],
    [clean.replace('"3x3"', '"3x3", "clicks": "5,5"'), "step 1: clicks: dial 5,5 is off"],
    ["[".repeat(33), "limit of 32"],
    [`["${'\\"'.repeat(500_000)}`, "not valid JSON"],
    [" ".repeat(2 ** 20 + 1), "limit of 1 MB"],
  ]) {
    await choose(saved);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

withBlog.describe(() => {
  withBlog.use({ folder: true });
  withBlog("a tag says how its graph is to be read", async ({ page, blog }) => {
    await blog(
      `${SCRIPT}<ten-steps mode="graph" graph="[[0,1],[0,2],[1,2]]" format="edges" undirected sink="0"></ten-steps>
    <ten-steps mode="graph" graph="Bw" sink="0"></ten-steps>`,
    );
    await ready(page);
    const graphs = await page.locator("ten-steps").evaluateAll((all) => all.map((it) => it.describe().graph));
    expect(graphs[0]).toContain("sink 0");
    expect(graphs[1]).toBe(graphs[0]);
    await expect(page.locator(".panel").first()).toContainText("3 vertices, 3 undirected edges, sink 0");
  });
});

stateTest("the lab's box takes clicks, a matrix body and one line of counts", async ({ page }) => {
  for (const typed of ["(0,0)×2 （1，1）×3", "2 & 0 \\\\ 0 & 3", "2 0 0 3"]) {
    await visit(page, `#demo?${new URLSearchParams({ show: "clicks", size: "2x2", counts: typed, v: 1 })}`);
    expect((await state(page)).clicks.join(" ")).toBe("0,0 0,0 1,1 1,1 1,1");
  }
});
