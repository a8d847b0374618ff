import { readFileSync } from "node:fs";
import { test as base, expect as expectInBrowser } from "@playwright/test";
import { Finder } from "./simulated/locator.js";
import { matchersFor } from "./simulated/matchers.js";

export const expect = Object.assign(
  (subject, message) => (subject instanceof Finder ? matchersFor : expectInBrowser)(subject, message),
  {
    poll: expectInBrowser.poll,
    not: expectInBrowser.not,
    stringContaining: expectInBrowser.stringContaining,
  },
);

export async function failOnErrors(page, use) {
  const errors = [];
  page.context().on("weberror", (report) => errors.push(report.error().stack));
  await use(page);
  expect(errors).toEqual([]);
}

/** Every test also fails on an uncaught error, in any of its tabs. */
export const test = base.extend({
  /** Unpainted, a page is still laid out and draws its canvases, in four fifths of the time. */
  painted: [true, { option: true }],
  page: async ({ page, painted }, use) => {
    if (!painted) await page.addInitScript(veil);
    await failOnErrors(page, use);
  },
});

function veil() {
  window.veil = new CSSStyleSheet();
  window.veil.replaceSync("@media screen { body { opacity: 0 } }");
  document.adoptedStyleSheets.push(window.veil);
}

export const ALL_UP = "UUUUU/UUUUU/UUUUU/UUUUU/UUUUU";

export async function ready(page) {
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("ten-steps")].map((element) => element.ready)),
  );
}

export async function open(page, fragment = "") {
  await page.goto(process.env.SITE + fragment);
  await ready(page);
}

export const action = (page, name) => page.locator(`[data-action="${name}"]`).first();
export const dial = (page, name) => page.locator(`[data-dial="${name}"]`).first();
export const stepTitles = (page) => page.locator(".steps input:is([placeholder=Title], [placeholder=标题])");
/** As JSON, since Playwright takes seconds to pass on a hundred thousand clicks. */
export const state = (page) =>
  page
    .locator("ten-steps")
    .first()
    .evaluate((element) => JSON.stringify(element.state))
    .then(JSON.parse);

/** Clicks dials such as `2,2` and controls such as `undo`. */
export async function tap(page, names) {
  for (const name of names.split(" ")) await (name.includes(",") ? dial : action)(page, name).click();
}

/** A press during a search does nothing, so each grade is waited for. */
export async function solveByHints(page) {
  for (const grade of ["Hint", "One dial", "Solve"]) {
    await expect(action(page, "hint")).toHaveText(grade);
    await tap(page, "hint");
  }
}

/** Reads each needle off the canvas: only its head is wide, a little way out from the hub. */
export function drawnBoard(page) {
  return page
    .locator(".board")
    .first()
    .evaluate((board) => {
      const canvas = board.querySelector("canvas");
      const frame = canvas.getBoundingClientRect();
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const scale = canvas.width / frame.width;
      const rows = [];
      for (const button of board.querySelectorAll("[data-dial]")) {
        const box = button.getBoundingClientRect();
        const isInk = (across, down) => {
          const x = Math.floor((box.x - frame.x + box.width * (0.5 + across)) * scale);
          const y = Math.floor((box.y - frame.y + box.height * (0.5 + down)) * scale);
          return data[4 * (y * width + x) + 1] < 90;
        };
        const [ahead, aside] = [0.15, 0.075];
        const heads = [
          isInk(aside, -ahead),
          isInk(ahead, aside),
          isInk(-aside, ahead),
          isInk(-ahead, -aside),
        ];
        const row = Number.parseInt(button.dataset.dial, 10);
        rows[row] = (rows[row] ?? "") + ("URDL"[heads.indexOf(true)] ?? "?");
      }
      return rows.join("/");
    });
}

const AXE = readFileSync(new URL("../../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE}\n0`);
  const violations = await page.evaluate(async () => {
    // axe passes over what is not painted.
    window.veil?.replaceSync("");
    // Every rule still runs. Only the work of describing and sending what passed is left out.
    return (await axe.run({ resultTypes: ["violations"] })).violations;
  });
  expect(
    violations.map(({ id, nodes }) => [id, nodes.map((node) => node.failureSummary + node.html)]),
  ).toEqual([]);
}

export async function tool(page, name) {
  const chooser = action(page, "tools");
  if (await chooser.evaluate((it) => it.matches("select"))) return chooser.selectOption(name);
  await chooser.click();
  await page.locator(`.tool-index [data-tool=${name === "four" ? "trade" : name}]`).click();
  await expect(page.locator(".panel > .loading:not(.stopped)")).toHaveCount(0);
  if (name === "four") await tap(page, "four");
}

/** The tools in the lab's index. */
export async function toolsInIndex(page) {
  await tap(page, "tools");
  const names = await page
    .locator(".tool-index [data-tool]")
    .evaluateAll((all) => all.map((it) => it.dataset.tool));
  await page.keyboard.press("Escape");
  return names;
}

export const described = (page) =>
  page
    .locator("ten-steps")
    .first()
    .evaluate((element) => element.ready.then(() => element.describe()));

/** Opens a place in a page that has been nowhere else. */
export async function visit(page, fragment) {
  // Leaving the origin would start two more processes.
  await page.goto(`${process.env.SITE}manifest.json`);
  await open(page, fragment);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function share(page) {
  await page.getByRole("button", { name: "Menu" }).click();
  await tap(page, "share");
}

/** A table of counts, with its rows joined by `/`. */
export const table = async (page, name) =>
  (await page.getByRole("table", { name, exact: true }).first().locator("tr").allTextContents()).join("/");

/** Leaves no room in local storage. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {
        // The next is half the size.
      }
    }
  });
