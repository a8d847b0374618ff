// Each of the lab's pictures, against the engine, on several boards.
import { load } from "ten-steps/engine";
import {
  action,
  described,
  expect,
  expectAccessible,
  open,
  reload,
  state,
  tap,
  test,
  tool,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce" });

const engine = await load();
const lab = (page, fields) => open(page, `#lab?${new URLSearchParams({ ...fields, v: 1 })}`);
const numbers = async (locator) =>
  (await locator.allTextContents()).map((text) => Number(text.replace("−", "-").replaceAll(",", "")));
const figures = (page) => page.locator(".panel .stat b").allTextContents();
const grouped = (number) => BigInt(number).toLocaleString("en");

for (const size of ["1x3", "2x2", "3x4", "5x5"]) {
  const group = new engine.Group({ size });
  const clicks = "0,0x5 0,1x2";
  const { turns, board } = engine.play({ size, clicks });

  stateTest(`the pictures of ${size} agree with the engine`, async ({ page }) => {
    await lab(page, { size, clicks, show: "chips" });
    await tap(page, "0,1 any-chip");
    expect((await figures(page))[0]).toBe(`2 / ${turns}`);
    await tap(page, "all-chips");
    expect(await figures(page)).toEqual([`${turns} / ${turns}`, "0"]);

    await lab(page, { size, clicks, show: "trade", pick: "inverse", tap: "take" });
    const glyph = await page.locator(".glyph").getAttribute("aria-label");
    while (await action(page, "round").isEnabled()) await tap(page, "round");
    expect(await numbers(page.locator(".stage [data-dial]"))).toEqual(
      group.inverse({ clicks }).counts.flat(),
    );
    await expect(page.locator(".glyph")).toHaveAttribute("aria-label", glyph);

    await lab(page, { size, show: "laplacian" });
    await tap(page, "0,1");
    if (size === "5x5")
      await expect(page.locator(".magnified text")).toHaveText(["−1", "4", "−1", "0…0", "−1", "0…0"]);
    expect(await numbers(page.locator("[data-dial]"))).toEqual(group.matrices().reducedLaplacian[1]);
    expect(await figures(page)).toEqual([grouped(group.summary().order)]);
    await tap(page, "matrix-inverse 0,0");
    expect(await figures(page)).toEqual([grouped(group.order({ clicks: "0,0" }))]);

    await lab(page, { size, show: "smith" });
    if (size === "5x5") await tap(page, "size-2x2");
    await tap(page, "operation operation-last");
    expect(await numbers(page.locator(".stage .high"))).toEqual(
      size === "5x5" ? [1, 1, 8, 24] : group.smith().diagonal.map(Number),
    );

    await lab(page, { size, clicks, show: "clocks" });
    const { coordinates, moduli } = group.coordinates({ clicks });
    await tap(page, "identity");
    expect(await figures(page)).toEqual(coordinates.map(grouped));
    await tap(page, "mirror");
    expect(await figures(page)).toEqual(
      coordinates.map((place, at) => grouped((moduli[at] - place) % moduli[at])),
    );

    await lab(page, { size, clicks, show: "whole", cells: "0,1" });
    if (group.summary().order > 256) await expect(page.locator(".panel")).toContainText("too large");
    else {
      await expect(page.locator("[data-here]")).toHaveAttribute("data-here", board);
      const coset = await page.locator("[data-here]").getAttribute("data-coset");
      await expect(page.locator(`[data-coset="${coset}"]`)).toHaveCount(
        Number(group.order({ clicks: "0,1" })),
      );
      // Of a large group, only the current coset has its dials drawn.
      await page.locator(".overview rect, [data-coset]").first().click();
      expect((await state(page)).turns).toBe(0);
    }

    await lab(page, { size, clicks, show: "involutions" });
    await expect(page.locator(".gallery button")).toHaveCount(group.involutions().length);
    if (group.involutions().length > 0) {
      await page.locator(".gallery button").last().click();
      await tap(page, "once");
      expect((await state(page)).board).not.toBe(board);
      await tap(page, "once twice");
      expect((await state(page)).board).toBe(board);
    }

    await lab(page, { size, clicks, show: "sylow" });
    const parts = group.sylowSplit({ clicks });
    await expect(page.locator(".parts span")).toHaveText(parts.map(({ part }) => `order ${part.order}`));
    await page.locator(".parts button:not([aria-disabled])").first().click();
    expect(await state(page)).toMatchObject({ board, turns: expect.not.closeTo(turns) });

    await lab(page, { size, show: "symmetric", pick: "left-right" });
    await tap(page, "0,0");
    expect((await state(page)).clicks).toHaveLength(2);
    await expect(page.locator("[data-symmetry=left-right]")).toContainText("✓");
    await expect(page.locator(".symmetries small")).toHaveText(
      group.symmetric().map(({ order }) => grouped(order)),
    );

    await lab(page, { size, clicks, show: "worth" });
    const [worth, bonus, sum] = (await figures(page)).map((text) =>
      Number(text.replace("−", "-").replace(/[ =]/g, "")),
    );
    expect([Math.round(worth + bonus), sum]).toEqual([turns, turns]);
  });
}

test("a picture is fetched when it is chosen, and its work outlasts another tool and a reload", async ({
  page,
}) => {
  await open(page, "#lab");
  await page.route(/\/ten-steps\//, (route) => route.abort());
  await tool(page, "trade");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(/\/ten-steps\//);
  await tap(page, "retry task-rim round");
  expect((await figures(page))[0]).toBe("20");
  await expectAccessible(page);
  const before = await described(page);
  await tool(page, "worth");
  await reload(page);
  await tool(page, "trade");
  await expect.poll(() => described(page)).toEqual(before);
});

stateTest("the centre is worth more than the spiral, and loses by its bonus", async ({ page }) => {
  await lab(page, { show: "worth" });
  await tap(page, "play-centre");
  expect(await figures(page)).toEqual(["103.8", "− 31.8", "= 72"]);
  await tap(page, "play-spiral");
  expect(await figures(page)).toEqual(["72.7", "+ 47.3", "= 120"]);
});

stateTest("in Orders a second dial is tried without a restart", async ({ page }) => {
  await lab(page, { show: "order" });
  await tap(page, "0,0 repeat 0,1 repeat");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await described(page)).clicks).toBe("0,0x102960 0,1x102960");
});
