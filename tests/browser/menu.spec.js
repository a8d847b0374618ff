import { SCRIPT, test } from "../support/host.js";
import {
  action,
  described,
  expect,
  expectAccessible,
  open,
  ready,
  reload,
  share,
  tap,
  tool,
} from "../support/page.js";

const hash = (page) => page.evaluate(() => location.hash);
const openMenu = (page) => page.locator("#open-menu").click();
const entry = (page, name) =>
  page.locator("#menu nav a").filter({ has: page.getByText(name, { exact: true }) });
const dialogs = (page) => page.locator("dialog[open]");

/** Waits until the entry of each closed layer has gone, and then expects one Back to reach an address. */
async function expectBackTo(page, address) {
  await page.waitForFunction(() => !history.state?.depth);
  await page.goBack();
  await expect.poll(() => hash(page)).toBe(address);
}

test.use({ painted: false, viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });

test("the menu has nine entries, and paths and exhibits are chosen inside theirs", async ({ page }) => {
  await open(page);
  await openMenu(page);
  await expect(page.locator("#menu nav b")).toHaveText([
    "The game",
    "Levels",
    "Riddles",
    "Daily",
    "The story",
    "Lab",
    "Lectures",
    "Exercises",
    "Exhibits",
  ]);
  await entry(page, "Lectures").click();
  for (const [name, path] of [
    ["Five minutes", "short"],
    ["Algebra", "algebra"],
    ["General talk", undefined],
  ]) {
    await page.getByRole("link", { name }).click();
    await expect(page.getByRole("link", { name })).toHaveAttribute("aria-current", "true");
    expect((await described(page)).path).toBe(path);
  }
  await expectAccessible(page);
  await tap(page, "next");
  await expect(page.getByRole("link", { name: "Algebra" })).toHaveCount(0);

  const exhibits = page.getByRole("combobox", { name: "Exhibits" });
  await expect(exhibits).toHaveCount(0);
  await open(page, "#euclid");
  await expect(exhibits).toHaveValue("euclid");
  await expect(entry(page, "Exhibits")).toHaveAttribute("aria-current", "page");
  await exhibits.selectOption("Chip-firing");
  await expect(page.locator("[data-mode=graph] .stage")).toBeVisible();
  await expectAccessible(page);
  await page.locator("#language").click();
  await expect(page.locator("#siblings :checked")).toHaveText("筹码发射");
});

test("the lecture's bar keeps to its column at every width", async ({ page }) => {
  await open(page, "#lecture/algebra/4");
  await expect(page.locator(".pair")).toBeVisible();
  for (const size of "320x568 500x800 667x375 740x340 800x600 850x600 930x700 1024x768 1280x720 1920x1080".split(
    " ",
  )) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    const overhang = (bar) =>
      bar.parentElement.querySelector(".caption").getBoundingClientRect().x -
      bar.querySelector(".pager").getBoundingClientRect().x;
    await expect.poll(() => page.locator(".bar").evaluate(overhang), size).toBeLessThanOrEqual(0);
  }
});

test("keys leave the board alone behind the menu and the index", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "2,2");
  for (const opening of [openMenu, () => tap(page, "tools")]) {
    await opening(page);
    await dialogs(page).click({ position: { x: 3, y: 300 } });
    await page.keyboard.press("r");
    await page.keyboard.press("Escape");
    await expect(dialogs(page)).toHaveCount(0);
    expect((await described(page)).clicks).toBe("2,2");
  }
});

test("the index opens on the tool in hand with its way out, and patterns take a finger", async ({ page }) => {
  await open(page, "#lab?show=involutions&pick=25&v=1");
  const pattern = page.locator(".gallery [aria-pressed=true]");
  await expect(pattern).toBeInViewport();
  expect((await pattern.boundingBox()).width).toBeGreaterThanOrEqual(44);
  await tool(page, "worth");
  await tap(page, "tools");
  for (const part of ["[data-tool=worth]", "[data-action=close]"])
    await expect(dialogs(page).locator(part)).toBeInViewport({ ratio: 0.9 });
});

test("Back closes one layer at a time, and then leaves the place", async ({ page }) => {
  await open(page, "#exercises");
  await tap(page, "results");
  await page.goBack();
  await expect(action(page, "results")).toHaveAttribute("aria-pressed", "false");
  await open(page, "#daily/riddle");
  await tap(page, "calendar");
  await page.goBack();
  await expect(action(page, "calendar")).toHaveAttribute("aria-pressed", "false");
  await open(page, "#levels/corridor");
  await tap(page, "map");
  await page.locator(".actions [data-action=back-up]").click();
  await expect(dialogs(page)).toHaveCount(1);
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(0);
  for (const [opening, inside] of [
    [openMenu, "share"],
    [share, "copy"],
  ]) {
    await opening(page);
    await expect(dialogs(page).locator(`[data-action=${inside}]`)).toBeVisible();
    await page.goBack();
    await expect(dialogs(page)).toHaveCount(0);
  }
  await expect(page.locator(".map")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".map")).toHaveCount(0);
  // Forward finds nothing to open, and leaves nothing to go back through.
  await page.goForward();
  await expectBackTo(page, "#daily/riddle");
});

test("a layer that is closed, chosen in or reloaded leaves no entry behind", async ({ page }) => {
  await open(page, "#daily/riddle");
  await openMenu(page);
  await entry(page, "Levels").click();
  await tap(page, "map");
  await page.locator("[data-level=corridor]").click();
  await share(page);
  await tap(page, "tab-tag tab-iframe close");
  await openMenu(page);
  await page.keyboard.press("Escape");
  await openMenu(page);
  await reload(page);
  expect((await described(page)).level).toBe("corridor");
  await tap(page, "map");
  await openMenu(page);
  await entry(page, "Lab").click();
  await expect.poll(() => hash(page)).toBe("#lab");
  await expectBackTo(page, "#levels/corridor");
  await expectBackTo(page, "#daily/riddle");

  // The visitor's own level takes the place of a link whose map it was chosen on.
  await open(page, "#levels?level=corridor&clicks=0,0&show=map&v=1");
  await page.locator("[data-level=tower]").click();
  await expect(page.locator("#shared")).toBeHidden();
  await page.waitForFunction(() => !history.state?.depth);
  expect(await hash(page)).toBe("#levels/tower");
  await expectBackTo(page, "#daily/riddle");

  await tap(page, "calendar");
  await open(page, "#riddle");
  await expect(page.locator("[data-mode=riddle]")).toBeVisible();
  await page.goBack();
  await expect(page.locator("[data-mode=daily]")).toBeVisible();
});

test.describe(() => {
  test("an element in a post leaves its host's history alone", async ({ page, blog }) => {
    await blog(`${SCRIPT}<ten-steps mode="levels" site="/" controls="all"></ten-steps>`);
    await ready(page);
    const history = () => page.evaluate(() => [window.history.length, window.history.state]);
    const before = await history();
    await tap(page, "map share tab-tag tab-iframe close back-up close");
    expect(await history()).toEqual(before);
  });
});
