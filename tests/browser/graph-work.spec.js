import { action, described, expect, open, reload, tap, test, tool, visit } from "../support/page.js";
import { stateTest } from "../support/state.js";
import { holdPlayback } from "../support/timers.js";

test.use({ painted: false, reducedMotion: "reduce" });

const note = (page) => page.locator(".note").first();
const box = (page) => page.locator(".panel textarea");
const vertex = (page, name) => page.locator(`[data-vertex="${name}"]`);

stateTest(
  "the graph exhibit keeps tapped chips, the layout, typed text and how firing ended",
  async ({ page }) => {
    await open(page, "#graph");
    await vertex(page, "a").click();
    await tap(page, "stabilize");
    await vertex(page, "c").click();
    await tap(page, "restart");
    expect((await described(page)).chips).toBe("a=3 b=2 c=3");

    await tool(page, "edit");
    await tap(page, "add-vertex");
    await tool(page, "graphs");
    const before = await described(page);
    await tap(page, "load-graph");
    expect(await described(page)).toEqual(before);

    const typed = "a <-> b; b <-> c; a -> d; c -> d; e -> a";
    await box(page).fill(typed);
    await tool(page, "fire");
    await vertex(page, "b").click();
    await tap(page, "stabilize restart undo redo");
    await reload(page);
    await tool(page, "graphs");
    await expect(box(page)).toHaveValue(typed);
    await tap(page, "load-graph");
    expect(await described(page)).toMatchObject({ places: before.places, chips: "a=3 b=3 c=3 e=0" });

    await tool(page, "graphs");
    await tap(page, "preset-forever stabilize");
    await expect(note(page)).toContainText("for ever");
    await reload(page);
    await expect(note(page)).toContainText("for ever");
    await tap(page, "undo");
    await expect(note(page)).toContainText("Not stable");
    await tap(page, "redo");
    await expect(note(page)).toContainText("for ever");
  },
);

stateTest("typed text outlasts a reload of a link, and a file that takes its place", async ({ page }) => {
  const openFile = (text) =>
    action(page, "open-graph").setInputFiles({
      name: "g.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  await open(page, "#graph?graph=wheel&show=graphs&v=1");
  await box(page).fill("mine -> s");
  await reload(page);
  await expect(box(page)).toHaveValue("mine -> s");
  await openFile("p q\nq r");
  await expect(page.locator(".readings")).toBeVisible();
  await reload(page);
  await expect(box(page)).toHaveValue("mine -> s");
  await openFile("p q\nq r");
  await page.locator(".readings button").first().click();
  await expect(vertex(page, "p")).toBeVisible();
  await tap(page, "undo");
  await expect(box(page)).toHaveValue("mine -> s");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("game:");

  await visit(page, "#euclid?numbers=9+6&show=numbers&v=1");
  await page.getByRole("textbox").first().fill("91 35");
  await reload(page);
  await expect(page.getByRole("textbox").first()).toHaveValue("91 35");
});

stateTest("a graph of one's own stays in the history behind large files", async ({ page }) => {
  await open(page, "#graph?show=graphs&v=1");
  await box(page).fill("mine -> s");
  await tap(page, "load-graph");
  for (const letter of "pqrs") {
    const name = (index) => `${letter.repeat(60)}${index % 40}`;
    const lines = Array.from({ length: 1200 }, (_, at) => `${name(at)} -> ${name(Math.floor(at / 40))}`);
    const buffer = Buffer.from(lines.join("\n"));
    await action(page, "open-graph").setInputFiles({ name: "g.txt", mimeType: "text/plain", buffer });
    await expect(vertex(page, name(0))).toHaveCount(1);
  }
  await reload(page);
  while ((await vertex(page, "mine").count()) === 0) await action(page, "undo").click({ timeout: 5000 });
  expect((await described(page)).graph).toBe("mine -> s\nsink s");
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("the editor moves vertices, and draws each edge whole and clear of them", async ({ page }) => {
    const graph = "a -> s; b -> s; c -> s; d -> s; e -> s; f -> a; a <-> c";
    const places = "20,20 50,20 80,20 20,50 50,50 80,50 50,86";
    await open(page, `#graph?${new URLSearchParams({ graph, places, show: "edit", v: 1 })}`);
    await vertex(page, "f").click();
    await vertex(page, "s").click();
    const along = (edge, share) =>
      page.locator(`[data-edge="${edge}"]`).evaluate((path, share) => {
        const { x, y } = path.getPointAtLength(share * path.getTotalLength());
        return [x, y];
      }, share);
    expect(await along("5,6", 1)).toEqual([50, 86]);
    for (const [edge, share, [x0, y0]] of [
      ["0,2", 0.5, [50, 20]],
      ["2,0", 0.5, [50, 20]],
      ["1,6", 0.46, [50, 50]],
    ]) {
      const [x, y] = await along(edge, share);
      expect(Math.hypot(x - x0, y - y0)).toBeGreaterThan(10);
    }

    const first = async () => (await described(page)).places.split(" ")[0].split(",").map(Math.round);
    const unit = (await page.locator(".network").boundingBox()).width / 100;
    const centre = async () => {
      const { x, y, width } = await vertex(page, "a").boundingBox();
      return { x: x + width / 2, y: y + width / 2 };
    };
    const start = await centre();
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(start.x + 10 * unit, start.y + 10 * unit, { steps: 3 });
    await page.mouse.up();
    await expect.poll(first).toEqual([30, 30]);
    const [touch, { x, y }] = [await page.context().newCDPSession(page), await centre()];
    for (const [type, ...touchPoints] of [
      ["touchStart", { x, y }],
      ["touchMove", { x: x - 15 * unit, y }],
      ["touchEnd"],
    ])
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await expect.poll(first).toEqual([15, 30]);
    await vertex(page, "a").press("ArrowUp");
    expect(await first()).toEqual([15, 26]);
    await expect(vertex(page, "a")).toHaveAttribute("aria-pressed", "false");
    await tap(page, "undo undo");
    await reload(page);
    expect(await first()).toEqual([30, 30]);
  });
});

stateTest("numbers typed for Euclid's Game outlast a move, an undo and a reload", async ({ page }) => {
  await open(page, "#euclid");
  await tool(page, "numbers");
  await page.getByRole("textbox").first().fill("91 35");
  await tap(page, "play-out undo");
  await reload(page);
  await tap(page, "begin");
  expect((await described(page)).numbers).toBe("91 35");
});

test.describe(() => {
  test.use({ reducedMotion: "no-preference" });

  test("the count of topplings is the same after a reload", async ({ page }) => {
    const expectKept = async (words) => {
      await expect(action(page, "identity")).toBeEnabled({ timeout: 20_000 });
      await expect(note(page)).toContainText(words);
      const said = await note(page).locator("p").textContent();
      await reload(page);
      await expect(note(page).locator("p")).toHaveText(said);
      await expect(action(page, "identity")).toBeEnabled();
    };
    await open(page, "#sandpiles?size=40&v=1");
    await expect(action(page, "identity")).toBeEnabled();
    await holdPlayback(page);
    await page.locator("canvas").first().click();
    await tap(page, "play");
    await page
      .locator("canvas")
      .first()
      .click({ position: { x: 90, y: 90 } });
    await tap(page, "skip");
    await expectKept("An avalanche of");
    await holdPlayback(page);
    await tap(page, "identity skip");
    await expectKept("every cell is as it was");
  });
});

stateTest("ambiguous text changes nothing until one of its readings is tapped", async ({ page }) => {
  await open(page, "#graph");
  await tool(page, "graphs");
  const before = await described(page);
  await action(page, "open-graph").setInputFiles({
    name: "k4.json",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeff[[0,1],[0,2],[0,3],\r\n[1,2],[1,3],[2,3]]", "utf16le"),
  });
  const choices = page.locator(".readings button");
  await expect(choices.filter({ hasText: "As an edge list: 4 vertices, 6 arrows" })).toHaveCount(1);
  expect(await described(page)).toEqual(before);
  await choices.filter({ hasText: "As an edge list: 4 vertices, 6 undirected edges" }).click();
  await action(page, "sink").selectOption("0");
  await expect(page.locator(".reading")).toContainText("4 vertices, 6 undirected edges, sink 0.");
  await tap(page, "undo");
  await expect(action(page, "sink")).toHaveValue("");
  await tap(page, "redo");
  await reload(page);
  await expect(action(page, "sink")).toHaveValue("0");
  await box(page).fill("a -> b");
  await tap(page, "load-graph");
  await expect(page.locator(".reading")).toContainText("2 vertices, 1 arrow, sink b.");
  await tap(page, "undo");
  await tool(page, "group");
  await expect(page.locator(".panel")).toContainText(/16\s*elements/);

  await visit(page, "#lab");
  await tool(page, "identity");
  await box(page).fill("0,1\n2,0\n1,3");
  await expect(choices).toHaveText(["3 rows, 2 columns", "2 rows, 2 columns, under a header"]);
  expect((await described(page)).size).toBe("5x5");
  await choices.last().click();
  await reload(page);
  await expect(page.locator(".exhibit table").first().locator("tr")).toHaveText(["20", "13"]);
});

stateTest("attributes settle ambiguous text, and a refusal names them", async ({ page }) => {
  const pairs = "graph=a+b%0Ab+s&sink=s";
  await open(page, `#graph?${pairs}&stored=false&v=1`);
  await expect(page.getByRole("alert")).toContainText(/directed="true".*directed="false"/);
  await visit(page, "#play?counts=0,1%0A2,0%0A1,3&stored=false&v=1");
  await expect(page.getByRole("alert")).toContainText(/header="false".*header="true"/);
  const lesson = { version: 3, steps: [{ scene: { mode: "graph", graph: "a b\nb s" } }] };
  await visit(page, `#lesson?${new URLSearchParams({ lesson: JSON.stringify(lesson), v: 1 })}`);
  await expect(page.locator("ten-steps")).toContainText('directed="false"');

  await visit(page, `#graph?${pairs}&directed=true&stored=false&v=1`);
  expect((await described(page)).graph).toBe("a -> b\nb -> s\nsink s");
  await page.locator("ten-steps").evaluate((element) => Object.assign(element, { directed: false }) && 0);
  expect((await described(page)).graph).toBe("a -> b\nb -> a\nb -> s\nsink s");
});
