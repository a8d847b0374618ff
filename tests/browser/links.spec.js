import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import {
  action,
  described,
  expect,
  open,
  reload,
  share,
  state,
  tap,
  test,
  tool,
  visit,
} from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false });

const GAME = "#play?size=3x3&clicks=0,0+2,2x2&v=1";
const clicks = async (page) => (await state(page)).clicks.join(" ");
const packed = (text) => deflateSync(text).toString("base64url");
const lessonLink = (steps) => `#lesson?lesson.z=${packed(JSON.stringify({ version: 1, steps }))}&v=1`;

stateTest("a link opens whatever an app or a sentence has added", async ({ page }) => {
  for (const link of [
    `${GAME}&from=singlemessage&isappinstalled=0`,
    `${GAME}&from=timeline`,
    `${GAME}?from=groupmessage`,
    `?from=singlemessage${GAME}`,
    `${GAME}&shareTo=wechat&utm_source=a&utm_medium=b&anything=else`,
    `${GAME}#wechat_redirect`,
    GAME.replace("?", "?utm_campaign=x&fbclid=y&from=singlemessage&"),
    GAME.replaceAll("&", "&amp;"),
    ...[".", ").", ",", "!", "?", "。", "）。", "”", "，快来玩", "]", ">", "%20"].map((end) => GAME + end),
  ]) {
    await visit(page, link);
    await expect(page.getByRole("alert"), link).toBeHidden();
    expect(await clicks(page), link).toBe("0,0 2,2 2,2");
  }
});

stateTest("our own from stands beside an app's", async ({ page }) => {
  const link = "#lab?size=2x2&clicks=0,0+1,1&show=inverse&from=1&v=1";
  await open(page, link);
  const clean = await described(page);
  for (const added of [`${link}&from=singlemessage`, link.replace("?", "?from=timeline&")]) {
    await visit(page, added);
    expect(await described(page)).toEqual(clean);
  }
  expect(clean.from).toBe("1");
});

stateTest("a place opens whatever has been added, with the visitor's own work", async ({ page }) => {
  await open(page, "#lab");
  await tap(page, "1,1");
  for (const address of ["#lab?from=singlemessage", "#lab?utm_source=a&shareTo=b", "#lab。", "#lab)."]) {
    await visit(page, address);
    await expect(page.getByRole("alert"), address).toBeHidden();
    expect(await described(page), address).toMatchObject({ mode: "lab", clicks: "1,1" });
  }
  for (const address of ["#daily/2026-12-25.", "#daily/2026-12-25?", "#daily/2026-12-25?from=timeline"]) {
    await visit(page, address);
    expect(await described(page), address).toMatchObject({ date: "2026-12-25" });
  }
});

stateTest("a link that lacks only its version opens once that is asked for", async ({ page }) => {
  const anyway = page.getByRole("link", { name: "Open anyway" });
  await visit(page, "#play?size=3x3&steps=3");
  await expect(anyway).toBeVisible();
  expect((await described(page)).size).toBe("5x5");
  await anyway.click();
  await expect.poll(() => described(page)).toMatchObject({ size: "3x3", steps: "3" });
  await expect(anyway).toBeHidden();
  for (const link of ["#play?size=3x3&v=", "#play?size=3x3&clikcs=0,0", "#play?clicks=9,9&v=1"]) {
    await visit(page, link);
    await expect(page.getByRole("alert"), link).toBeVisible();
    await expect(anyway, link).toBeHidden();
  }
});

stateTest("a link that was cut short is refused, also once an app has added to it", async ({ page }) => {
  const lesson = lessonLink([{ title: "Whole ".repeat(400) }]);
  for (const link of [
    GAME.slice(0, -1),
    GAME.slice(0, -6),
    `${GAME.slice(0, -6)}&from=singlemessage`,
    `${GAME.slice(0, -6)}。`,
    lesson.slice(0, -20),
    `${lesson.slice(0, -20)}&v=1`,
  ]) {
    await visit(page, link);
    await expect(page.getByRole("alert"), link).toContainText("cut short");
  }
  await visit(page, GAME.replace("clicks", "clics"));
  await expect(page.getByRole("alert")).toContainText("“clics”");
});

stateTest("the lecture's link is short, and opens whole", async ({ page }) => {
  const lecture = JSON.parse(readFileSync(new URL("../../www/scenes/lesson/lecture.json", import.meta.url)));
  await open(page, "#lab");
  await tool(page, "lesson");
  await tap(page, "copy-lecture");
  const link = await action(page, "present").getAttribute("href");
  expect(link.length).toBeLessThan(600);
  await page.goto(link);
  await expect(page.locator(".chapter")).toHaveText("The game");
  await page.keyboard.press("PageDown");
  await reload(page);
  expect(page.url().length).toBeLessThan(600);
  await expect(page.getByLabel(`Step 2 of ${lecture.steps.length}.`)).toHaveCount(1);
  await expect(page.locator(".caption")).toContainText(lecture.steps[1].title.en.split("{")[0]);
  await share(page);
  expect((await page.getByRole("textbox", { name: "Link" }).inputValue()).length).toBeLessThan(600);
});

stateTest("a short link cannot unfold past the limit on text", async ({ page }) => {
  await open(page, `#lesson?lesson.z=${packed(" ".repeat(2 ** 27))}&v=1`);
  await expect(page.getByRole("alert")).toContainText("limit of 1 MB");
});

stateTest("a caption of endless facts shows its first pages", async ({ page }) => {
  await open(page, lessonLink([{ caption: "{groupOrder}".repeat(30_000), scene: { size: "20x20" } }]));
  await expect(page.locator(".caption")).toContainText(/\d{3},\d{3}.*…$/);
  expect((await page.locator(".caption").textContent()).length).toBeLessThan(8100);
});

stateTest("Euclid's game abridges huge numbers, and a link to its end stays short", async ({ page }) => {
  await open(page, `#euclid?numbers=${Array(6).fill("4e999+1e997").join("/")}&show=why&v=1`);
  await expect(page.locator(".blackboards :is(button, i)")).toHaveCount(2400);
  await expect(page.locator(".blackboards button").first()).toHaveText("10000000…(984)…000000");
  await tap(page, "play-out");
  const ended = await described(page);
  expect(JSON.stringify(ended).length).toBeLessThan(10_000);
  await visit(
    page,
    `#euclid?${new URLSearchParams({ ...ended, v: 1 }).toString().replace("mode=euclid&", "")}`,
  );
  await expect(page.locator(".blackboards button")).toHaveCount(2400);
});

test("Skip shows how far a long sum has come, and can be stopped", async ({ page }) => {
  await open(page, "#sandpiles?size=400&show=add&v=1");
  await action(page, "skip").click({ timeout: 50_000 });
  await expect(page.locator("progress")).toBeVisible();
  await tap(page, "stop");
  await expect(action(page, "play")).toHaveAccessibleName("Play");
  await expect(action(page, "skip")).toBeVisible();
});
