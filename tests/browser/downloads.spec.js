import { BUDGETS, downloadOf } from "../support/downloads.js";
import { SCRIPT, test } from "../support/host.js";
import { action, expect, open, ready, state, tap } from "../support/page.js";
import { withoutFetchingAhead } from "../support/timers.js";

test.use({ painted: false, folder: false });

const LATER_FILES = /\/ten-steps\//;

for (const [place, budget] of Object.entries(BUDGETS)) {
  test(`${place || "the front page"} is at most ${budget} KB gzipped`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    expect(await downloadOf(page, process.env.SITE + place)).toBeLessThanOrEqual(budget);
  });
}

test("a slow place says that it is loading, and does not hold up the way back", async ({ page }) => {
  await open(page);
  await page.route(LATER_FILES, () => {});
  await page.goto(`${process.env.SITE}#levels`);
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.goBack();
  await tap(page, "2,2");
  await ready(page);
  expect((await state(page)).turns).toBe(3);
});

for (const [address, shown] of [
  ["#levels/corridor", "[data-dial='1,4']"],
  ["#lab?size=2x2&v=1", "[data-action=inverse]"],
  ["#lecture/chips", ".vertex"],
]) {
  test(`${address} on a broken connection says so in plain words, and can be tried again`, async ({
    page,
  }) => {
    await withoutFetchingAhead(page);
    await open(page, address.startsWith("#lecture") ? "#lecture" : "");
    await page.route(LATER_FILES, (route) => route.abort());
    await open(page, address);
    await expect(page.getByRole("alert")).toHaveText(
      /^This could not be loaded\. Check the connection[^/]*$/,
    );
    await tap(page, "retry");
    await expect(action(page, "retry")).toBeVisible();
    await page.unroute(LATER_FILES);
    await tap(page, "retry");
    await expect(page.locator(shown).first()).toBeVisible();
    expect(new URL(page.url()).hash).toBe(address);
  });
}

test("the embed script names the file that it lacks, and tries again", async ({ page, blog }) => {
  await blog(`${SCRIPT}<ten-steps mode="graph"><p>Fallback</p></ten-steps>`);
  await expect(page.getByRole("alert")).toContainText(/ten-steps\/\d+\.js is missing/);
  await expect(page.getByText("Fallback")).toBeVisible();
  await page.route(LATER_FILES, (route) =>
    route.fulfill({ path: `dist${new URL(route.request().url()).pathname}` }),
  );
  await tap(page, "retry");
  await expect(page.locator(".vertex")).toHaveCount(4);
});

test("the embed script alone shows the game, figures, the general talk and the lab", async ({
  page,
  blog,
}) => {
  const modes = ["play", "figure", "lesson", "demo", "lab"];
  await blog(SCRIPT + modes.map((mode) => `<ten-steps mode="${mode}"></ten-steps>`).join(""));
  await expect(page.locator(".stage")).toHaveCount(modes.length);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the site opens every place from disk", async ({ page }) => {
  for (const place of ["lab", "levels", "graph"]) {
    await page.goto(new URL(`../../dist/index.html#${place}`, import.meta.url).href);
    await expect(page.locator(`[data-mode=${place}] .stage`)).toBeVisible();
  }
});
