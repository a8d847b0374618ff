// A scene that is built again from its description must show and export the same things.
import { readdirSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { seeded } from "../support/fuzz.js";
import { SCRIPT, test } from "../support/host.js";
import { action, expect, ready, tap, tool, toolsInIndex } from "../support/page.js";
import { decoded, difference, needlesIn, textsIn } from "../support/pictures.js";
import { stateTest } from "../support/state.js";

test.use({ painted: false, reducedMotion: "reduce", viewport: { width: 1000, height: 1400 } });

const MODES = readdirSync(new URL("../../www/scenes", import.meta.url)).filter((name) => !name.includes("."));
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 2);

/** Small enough to be quick, and unlike the defaults. A scene that is not listed starts from its own. */
const OPENINGS = {
  play: 'size="3x4" steps="30" target="9000"',
  lab: 'size="3x4" start="UUUR/UUUU/LUUU" clicks="1,1 0,3"',
  demo: 'size="3x3" clicks="1,1 0,2"',
  figure: 'size="3x3" clicks="1,1x7"',
  daily: 'date="2026-12-25"',
  sandpiles: 'size="24"',
};

/** Uses random controls of the first element. It runs in the page. */
async function act([random, seed, count]) {
  const below = new Function(`return ${random}`)()(seed);
  Math.random = () => below(2 ** 20) / 2 ** 20;
  const root = document.querySelector("ten-steps").shadowRoot;
  const pick = (list) => list[below(list.length)];
  const TYPED = [
    "0 1 0 2\n1 0 0 0\n0 0 3 1",
    "2 2\n2 2",
    "1 x",
    "a=7",
    "12 5; 9 6",
    "31",
    "1 9",
    "x -> y 2\ny -> z",
  ];
  // These leave the page, take long, or bring up something that is no choice: a hint, a result to copy, a setting.
  const avoided = [
    "tools",
    "print-slides",
    "back-up",
    "restore",
    "save-lesson",
    "png",
    "copy",
    "full-screen",
    "sound",
    "speed",
    "share",
    "send-puzzle",
    "hint",
    "pencil",
    "result",
    "mark",
    "notes",
    "paste-answers",
  ];
  const isAvoided = ({ dataset: { action = "" } }) =>
    avoided.includes(action) || /^(export|(pile|identity)-\d{3})/.test(action);
  const settled = async () => {
    // A fold tells of its opening in a later task, which a frame may come before.
    await new Promise((resolve) => setTimeout(resolve));
    do await new Promise(requestAnimationFrame);
    while (root.querySelector(".loading, .note progress, .working progress"));
  };
  for (let made = 0; made < count; made++) {
    await settled();
    const selector = below(3)
      ? ":is(button:not([data-tool]), select, summary, input:not([type=file]), textarea:not([readonly]))"
      : ".stage :is(button, .network > svg, .sand)";
    const control = pick(
      [...root.querySelectorAll(selector)].filter(
        (it) => !isAvoided(it) && !(it.dataset.dial && selector[0] === ":"),
      ),
    );
    const send = (...types) => types.map((type) => control.dispatchEvent(new Event(type, { bubbles: true })));
    if (control?.options)
      control.selectedIndex = below(Math.min(control.options.length, control.closest(".field") ? 4 : 99));
    if (control?.type === "range") control.value = below(Number(control.max) + 1);
    if (control?.type?.startsWith("text")) control.value = pick(TYPED);
    if (control?.matches("select, input, textarea")) send("input", "change");
    else if (control?.matches(".sand"))
      control.dispatchEvent(new KeyboardEvent("keydown", { key: pick(["Enter", "+", "ArrowLeft"]) }));
    else if (control?.matches("svg")) {
      const { x, y, width } = control.getBoundingClientRect();
      control.dispatchEvent(
        new MouseEvent("click", { clientX: x + below(width), clientY: y + below(width) }),
      );
    } else control?.click();
    // An exhibit's playback is of the last move, and no part of where that move led. A board's must stand still.
    if (!root.host.state || root.querySelector(".icon.pause"))
      root.querySelector("[data-action=skip]")?.click();
  }
  // A click that is only lifted is no choice yet, and neither is a figure's playing in place.
  root.querySelector("[data-action=put-back], .tap[aria-label=Stop]")?.click();
  await settled();
}

/** What an element shows, apart from remarks on the last thing done and from text that is only half entered. */
function shownBy(element) {
  const all = (selector, read) => [...element.shadowRoot.querySelectorAll(selector)].map(read);
  const hash = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
  const pixels = (canvas) => (canvas.closest(".sand") ? hash(canvas.toDataURL()) : canvas.drawn);
  return {
    error: element.error,
    description: element.describe(),
    state: element.state,
    canvases: all(".stage canvas", pixels),
    words: all(
      ".stat, .dial-table, table, pre, .formula, .say:not(.reading *), .card > p, .caption, .figure, .working-out, .used, .dateline",
      (it) => it.textContent,
    ),
    vertices: all(".vertex", (it) => [it.textContent, it.style.left, it.style.top]),
    numbers: all("[data-number]", (it) => it.textContent),
    chosen: all("select:not([data-action=opponent], .entry *), textarea[placeholder]", (it) => it.value),
    pressed: all(".button[aria-pressed=true], details[open] > summary", (it) => it.textContent),
    playback: element.state && all(".scrub", (it) => it.textContent),
  };
}

/** Keeps a hash of the shapes that each canvas is painted with, which does not depend on its size. */
function recordDrawing() {
  const pen = CanvasRenderingContext2D.prototype;
  for (const name of ["clearRect", "arc", "rotate", "lineTo"]) {
    const draw = pen[name];
    pen[name] = function (...given) {
      const stroke =
        name === "clearRect" || this.globalAlpha < 0.01 ? "" : [name, this.fillStyle, ...given].join();
      const before = name === "clearRect" ? 0 : this.canvas.drawn;
      this.canvas.drawn = [...stroke].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, before);
      return draw.apply(this, given);
    };
  }
}

/** The texts under each tab of an element's builder. It runs in the page. */
async function exportsOf(element) {
  await element.share();
  const all = (selector) => [...document.body.lastElementChild.shadowRoot.querySelectorAll(selector)];
  // Whether a tag has its picture yet or a sentence is a matter of time.
  const texts = () => all(".copy textarea").map(({ value }) => value.replace(/\n {2}<(img |p>).*/, ""));
  // A long link is packed before it is shown.
  while (texts().length === 0) await new Promise(requestAnimationFrame);
  const found = { Link: texts() };
  all("[data-action=tab-tag]")[0].click();
  while (all(".tabs").length === 0) await new Promise(requestAnimationFrame);
  for (const tab of all("[data-action^=tab-]")) {
    tab.click();
    await new Promise(requestAnimationFrame);
    // A tag waits for its picture.
    while (all(".tag .waiting").length > 0) await new Promise(requestAnimationFrame);
    found[tab.textContent] = texts();
  }
  all("[data-action=close]")[0].click();
  return found;
}

/** An element's picture, beside the boards and tables that it has on screen. It runs in the page. */
async function pictureOf(element) {
  const all = (selector, from = element.shadowRoot) => [...from.querySelectorAll(selector)];
  // A dial's label tells where it will come to rest.
  if (element.state) element.seek(1e9);
  const files = Promise.all(["svg", "png"].map((it) => element.picture(it, { width: 600 })));
  const refusal = await files.then(() => undefined, String);
  if (refusal) return { refusal: refusal.replace(/^Error: /, "") };
  const [svg, png] = await files;
  const digits = (nodes) => nodes.map(({ textContent }) => textContent.replace(/\D/g, ""));
  return {
    svg: await svg.text(),
    png: btoa(String.fromCharCode(...new Uint8Array(await png.arrayBuffer()))),
    // An opened matrix takes the board's place.
    boards: all(/laplacian/.test(element.describe().open) ? ":not(*)" : ".stage .board").map((board) =>
      all(".dials [data-dial]", board)
        .map(({ ariaLabel }) => /\b(up|right|down|left)\b/.exec(ariaLabel)[1][0].toUpperCase())
        .join(""),
    ),
    tables: all(".dial-table").map((table) => digits([...table.children])),
    chips: digits(all(".vertex b")),
  };
}

async function expectPictured(element, label) {
  const { refusal, svg, png, boards, tables, chips } = await element.evaluate(pictureOf);
  // Text that cannot be read has no picture, for the reason that is on screen.
  if (refusal) return expect(element.getByRole("alert"), label).toContainText(refusal, { ignoreCase: true });
  for (const board of boards) expect(needlesIn(svg), label).toContain(board);
  const written = textsIn(svg)
    .map((text) => text.replace(/\D/g, ""))
    .join("");
  for (const cells of [...tables, chips]) expect(written, label).toContain(cells.join(""));
  const images = await Promise.all([Buffer.from(svg), Buffer.from(png, "base64")].map(decoded));
  expect(difference(...images), label).toBeLessThan(0.03);
}

async function expectAlike(first, second, label) {
  await expect(async () =>
    expect(await second.evaluate(shownBy), label).toEqual(await first.evaluate(shownBy)),
  ).toPass({ timeout: 8000 });
}

/** A new page for each tool would unpack the engine each time. */
const replaceBody = (page, html) =>
  page.evaluate((innerHTML) => void Object.assign(document.body, { innerHTML }), html);

async function rebuilt(page, description) {
  await page.evaluate((attributes) => {
    document.getElementById("again")?.remove();
    const element = document.createElement("ten-steps");
    for (const entry of Object.entries({ ...attributes, id: "again", site: "/" }))
      element.setAttribute(...entry);
    document.body.append(element);
    return element.ready;
  }, description);
  return page.locator("#again");
}

/** The values of `show`, as the element lists them when it is given another. */
async function toolsOf(page, mode) {
  const element = await rebuilt(page, { mode, show: "?" });
  const message = await element.evaluate((it) => it.error?.en ?? "");
  return /is not one of (.*)/.exec(message)?.[1].split(", ") ?? [undefined];
}

for (const [index, mode] of MODES.entries()) {
  test(`${mode}, with each of its tools, comes back the same from its description`, async ({
    page,
    blog,
  }) => {
    test.setTimeout(90_000 * ROUNDS);
    await page.addInitScript(recordDrawing);
    await blog(SCRIPT);
    for (const [number, show] of (await toolsOf(page, mode)).entries()) {
      const tool =
        show === undefined ? "" : `show="${show}" ${show === "table" ? 'counts="1 0 0;0 2 0;0 0 0"' : ""}`;
      const opening = show === "whole" ? 'size="1x3" clicks="0,1"' : OPENINGS[mode];
      await replaceBody(
        page,
        `<ten-steps mode="${mode}" site="/" save="${show}" ${opening ?? ""} ${tool}></ten-steps>`,
      );
      const first = page.locator("ten-steps").first();
      await ready(page);
      for (let round = 0; round < ROUNDS; round++) {
        const seed = 1000 * index + 50 * number + round;
        await page.evaluate(act, [String(seeded), seed, 6 + 6 * round]);
        const second = await rebuilt(page, await first.evaluate((it) => it.describe()));
        await expectAlike(first, second, `${show}, seed ${seed}`);
      }
      // The builder knows nothing of tools.
      if (number % 6 === 0) {
        const exported = await first.evaluate(exportsOf);
        expect(Object.values(exported).flat().join(""), show).not.toBe("");
        expect(await page.locator("#again").evaluate(exportsOf), show).toEqual(exported);
      }
      await expectPictured(first, show);
    }
  });
}

stateTest("every lab tool, added to a lesson, shows its board and its figures", async ({ page, blog }) => {
  test.slow();
  const figures = (element) =>
    [...element.shadowRoot.querySelectorAll("table, pre, .formula, .pair .card > p")].map(
      (it) => it.textContent,
    );
  await blog(`${SCRIPT}<ten-steps mode="lab" site="/"></ten-steps>`);
  const tools = await toolsInIndex(page);
  for (const [seed, show] of tools.filter((name) => name !== "lesson").entries()) {
    await replaceBody(page, `<ten-steps mode="lab" site="/" ${OPENINGS.lab} show="${show}"></ten-steps>`);
    await ready(page);
    await page.evaluate(act, [String(seeded), seed, 8]);
    const first = page.locator("ten-steps").first();
    const [shown, { board }] = [await first.evaluate(figures), await first.evaluate((it) => it.state)];
    const hasRun = await first.evaluate((it) => "from" in it.describe());
    await tool(page, "lesson");
    await tap(page, "add-step");
    const link = new URL(await action(page, "present").getAttribute("href"));
    const fields = new URLSearchParams(link.hash.split("?")[1]);
    const lesson =
      fields.get("lesson") ?? String(inflateSync(Buffer.from(fields.get("lesson.z"), "base64url")));
    const step = await rebuilt(page, { mode: "lesson", lesson, step: String(seed + 1) });
    await expect(step.locator(".caption [role=alert]"), show).toHaveCount(0);
    // The way back plays its table, so it ends elsewhere, and a run from the opening tables keeps to the one played.
    if (show !== "inverse") expect((await step.evaluate((it) => it.state)).board, show).toBe(board);
    if (show !== "start" || !hasRun) await expect.poll(() => step.evaluate(figures), show).toEqual(shown);
  }
});
