import { action, described, expect, expectAccessible, open, tap, test, tool } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false });

const note = (page) => page.locator(".note").first();
const panel = (page) => page.locator(".panel");
const vertex = (page, name) => page.locator(`[data-vertex="${name}"]`);
const expectChips = (page, chips) =>
  expect(page.locator(".vertex:not(.sink) b")).toHaveText(chips.split(" "));

async function pick(page, numbers) {
  for (const number of numbers.split(" ")) await page.locator(`[data-number="${number}"]`).last().click();
}

async function type(page, text) {
  await page.getByRole("textbox").first().fill(text);
  await page.keyboard.press("Enter");
}

test("chips travel along the edges, and the article's pile settles in seven firings", async ({ page }) => {
  await open(page, "#graph");
  await page.locator(".network").evaluate((network) => {
    new MutationObserver(() => {
      window.sawChip ||= network.querySelector(".chip") !== null;
    }).observe(network, { childList: true, subtree: true });
  });
  await tap(page, "stabilize");
  await expect.poll(() => page.evaluate(() => window.sawChip)).toBe(true);
  await expect(note(page)).toContainText("Stable and recurrent, after 7 firings");
  await expectChips(page, "1 0 1");
  await expect(page.locator(".vertex i")).toHaveText(["2", "3", "2"]);
  await expectAccessible(page);
  await tap(page, "back");
  await expectChips(page, "0 2 0");
  await page.keyboard.press("z");
  await expectChips(page, "2 2 2");
});

test.describe(() => {
  test.use({ reducedMotion: "reduce" });

  test("the article's walk through ℤ₄", async ({ page }) => {
    await open(page, "#graph");
    await tool(page, "matrices");
    await expect(page.locator(".matrix").last().locator("th ~ td")).toHaveText(
      "2 −1 0 −1 2 −1 0 −1 2".split(" "),
    );
    await tool(page, "group");
    await expect(panel(page)).toContainText("ℤ4 (4 elements)");
    await expect(page.locator(".piles button")).toHaveText([
      "(1, 0, 1) identity",
      "(0, 1, 1) order 4",
      "(1, 1, 1) order 2",
      "(1, 1, 0) order 4",
    ]);
    await tap(page, "pile-1");
    for (const power of ["1 1 1", "1 1 0", "1 0 1"]) {
      await tap(page, "next-power");
      await expectChips(page, power);
    }
    await expect(panel(page)).toContainText("Power 4 of (0, 1, 1) is the identity");
    await expectAccessible(page);
    await tool(page, "shortcut");
    await tap(page, "example");
    await expect(page.locator(".working-out b")).toHaveText([
      "100×1 + 50×2 + 25×3 = 275 ≡ 3 (mod 4)",
      "(1, 1, 0)",
      "(105, 111, 68)",
    ]);
    await tap(page, "stabilize");
    await expect(page.locator(".vertex i")).toHaveText(["105", "111", "68"]);
    await expect(page.locator(".working-out b").last()).toHaveText("(105, 111, 68)");
  });

  stateTest("firing by hand, a huge pile, and every preset", async ({ page }) => {
    await open(page, "#graph?chips=a%3D1&v=1");
    await tap(page, "tap-fires");
    await vertex(page, "a").click();
    await expect(note(page)).toContainText("a needs 2 chips to fire, and has 1");
    await tap(page, "tap-adds");
    await vertex(page, "a").click();
    await tap(page, "tap-fires");
    await vertex(page, "a").click();
    await expect(note(page)).toContainText("Stable, but not recurrent");
    await type(page, "ａ＝1e12");
    await tap(page, "stabilize");
    await expectChips(page, "1 0 1");
    for (const name of "path cycle complete wheel grid oneWay settles forever".split(" ")) {
      await tool(page, "graphs");
      await tap(page, `preset-${name} stabilize`);
      await expect(note(page)).toContainText(name === "forever" ? "for ever" : "Stable");
    }
  });

  test("a graph is edited by pointer or pasted, and carries rotors", async ({ page }) => {
    await open(page, "#graph");
    await tool(page, "edit");
    await page.locator(".network").click();
    for (const name of "ebed") await vertex(page, name).click();
    await tap(page, "erase");
    for (const name of "ccab") await vertex(page, name).click();
    expect((await described(page)).graph).toBe("a -> d\nb -> a\ne -> b\ne -> d\nsink d");

    await tool(page, "graphs");
    await page.getByRole("textbox").fill("a -> b\na => c");
    await tap(page, "load-graph");
    await expect(page.getByRole("alert")).toContainText("line 2");
    await page.getByRole("textbox").fill('{"<img src=x>": ["s", "b"], "b": ["s", "<img src=x>"]}');
    await tap(page, "load-graph");
    await tool(page, "rotors");
    await vertex(page, "b").click();
    await expect(vertex(page, "<img src=x>")).toHaveAccessibleName("<img src=x>, pointing at b");
    await expect(page.locator("img")).toHaveCount(0);
  });

  test("the article's four games of Euclid, played to the end", async ({ page }) => {
    await open(page, "#euclid");
    for (const [example, moves, said] of [
      [1, "3 1", "A wins"],
      [2, "", "B wins"],
      [3, "5 3 3 2 5 1", "A wins"],
      [4, "", "B wins"],
    ]) {
      await tool(page, "numbers");
      await action(page, "opponent").selectOption("person");
      await tap(page, `example-${example}`);
      if (moves) await pick(page, moves);
      await expect(note(page)).toContainText(said);
      await expect(panel(page)).toContainText("wins however they play");
    }
    await expectAccessible(page);
  });

  stateTest("against the computer, with an illegal move, undo and a link", async ({ page }) => {
    await open(page, "#euclid?numbers=5+3&v=1");
    await pick(page, "5 3");
    await expect(note(page)).toContainText("The computer wrote 3 − 2 = 1");
    await pick(page, "2 5");
    await expect(note(page)).toContainText("5 − 2 = 3, which is already on the board");
    await tap(page, "undo redo");
    await page.reload();
    await pick(page, "1 5");
    await expect(note(page)).toContainText("You win!");
  });

  stateTest("the three variations", async ({ page }) => {
    await open(page, "#euclid?numbers=5+3%3B12+8&v=1");
    await tap(page, "play-out");
    await expect(panel(page)).toContainText("3 + 1 = 4. That is even");
    await open(page, "#euclid?numbers=20+3&subtract=3+5&opponent=person&v=1");
    await pick(page, "20 3 20 17");
    await expect(note(page)).toContainText("17 is not one of the numbers that may be subtracted");
    await tool(page, "chance");
    await type(page, "1 4");
    await expect(page.locator(".stat b")).toHaveText(["1/3", "2/3"]);
  });
});

test("work in an exhibit outlasts leaving it, and a reload", async ({ page }) => {
  await open(page, "#euclid");
  for (const number of ["21", "6"]) await page.locator(`[data-number="${number}"]`).click();
  const written = page.locator("[data-number]");
  await expect(written).toHaveCount(4);
  await open(page, "#lab");
  await page.goBack();
  await expect(written).toHaveCount(4);
  await page.reload();
  await expect(written).toHaveCount(4);
});

test("on a phone, a refused graph says why within sight", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "#graph");
  await tool(page, "graphs");
  await page.locator("textarea").fill("x -> y\ny -> z many times");
  await tap(page, "load-graph");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.95 });
});
