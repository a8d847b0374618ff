// A lesson as PowerPoint, Beamer and printed slides, each opened by someone else's reader, and the room's codes.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import jsQR from "jsqr";
import { action, described, expect, open, ready, reload, share, state, tap, test } from "../support/page.js";
import { decoded, difference, framesOf, picture } from "../support/pictures.js";
import { compiled, lacks } from "../support/tex.js";

test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 720 } });

const PUBLIC = "https://example.org/ten/";
const WORDS = "<b>50% & \\input{x} #1_2 ~ ]]>";
const LESSON = {
  version: 3,
  title: WORDS,
  steps: [
    {
      title: "In $\\mathbb{Z}_8$, 第 {clicks} 步 🎲 $\\binom{n}{k}$",
      caption: `${WORDS}\n$g^{-1} + \\R$ and $\\begin{pmatrix}4&-1\\\\-1&4\\end{pmatrix}$, not $\\def\\a{1}\\a$ or $\\input{y}$`,
      notes: `Say\n${WORDS}`,
      scene: { size: "1x2", clicks: "0,0 0,1" },
    },
  ],
};
const linkTo = (lesson) => `#lesson?${new URLSearchParams({ lesson: JSON.stringify(lesson), v: 1 })}`;

async function scanned(png) {
  const { data, width, height } = await decoded(png);
  return jsQR(data, width, height)?.data;
}

async function tellAddress(page) {
  await page.keyboard.press("q");
  await page.getByLabel("Public address").fill("localhost:8080");
  await tap(page, "use-site");
  await expect(page.getByRole("alert")).toContainText("Others could not open that");
  await page.getByLabel("Public address").fill("htps://example.org/ten");
  await tap(page, "use-site");
  await expect(page.getByRole("alert")).toContainText("not a web address");
  await page.getByLabel("Public address").fill("example.org/ten");
  await page.keyboard.press("Enter");
  await expect(page.locator(".qr")).toBeVisible();
}

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 90_000 }), tap(page, name)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  await tap(page, "close");
  const bytes = readFileSync(path);
  return { path, size: bytes.length, files: unzipSync(bytes) };
}

async function askForSlides(page) {
  await page.evaluate(() => {
    window.print = () => document.body.classList.add("printing");
  });
  await tap(page, "print-slides");
  await expect(page.locator("body.printing")).toHaveCount(1);
}

/** The text of each slide or page of notes, as the browser's XML parser reads it. */
const textsOf = (page, files, kind) =>
  page.evaluate(
    (all) =>
      all.map((xml) => {
        const parsed = new DOMParser().parseFromString(xml, "application/xml");
        return (
          parsed.querySelector("parsererror") ??
          [...parsed.querySelectorAll("t")].map((it) => it.textContent).join("")
        );
      }),
    Object.keys(files)
      .filter((name) => name.startsWith(`ppt/${kind}s/${kind}`))
      .map((name) => strFromU8(files[name])),
  );

test("a code that is read from the back row opens the step as a task, without its answer", async ({
  page,
}) => {
  await open(page, "#lecture/inverse");
  await tellAddress(page);
  await reload(page);
  const linkAt = async (step) => {
    await open(page, `#lecture/${step}`);
    await page.keyboard.press("q");
    await expect(page.locator(".qr")).toBeVisible();
    const link = await scanned(await page.screenshot());
    expect((await page.locator(".qr").boundingBox()).height).toBeGreaterThan(500);
    await page.keyboard.press("PageDown");
    await expect(page.locator(".qr")).toHaveCount(0);
    return link.replace(PUBLIC, "");
  };
  const home = await linkAt("inverse");
  expect(home).toBe("#task?start=UUUUU/UUUUU/UURRR/UUUUU/UUUUU&v=1");
  expect(await linkAt("identity-guess")).toMatch(/^#task\?start=([\w/]+)&goal=\1&v=1$/);
  expect(await linkAt("game")).toBe("#play?v=1");
  const tasks = {
    best: "#play?steps=10&target=10800&v=1",
    search: "#play?v=1",
    "order-centre": "#task?size=5x5&cells=2,2&v=1",
    "algebra/smith": "#task?size=2x2&v=1",
  };
  for (const [step, link] of Object.entries(tasks)) expect(await linkAt(step), step).toBe(link);
  await open(page, await linkAt("four"));
  await tap(page, "2,2 1,2 2,1 2,3 3,2");
  await expect(page.locator(".note")).toContainText("Done in 4 clicks");
  await open(page, await linkAt("subgroup-centre"));
  await tap(page, "0,0 2,2 2,2 2,2");
  await expect(page.locator(".note")).toContainText("Done in 3 clicks");
  await share(page);
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/^https:\/\/example\.org\/ten\/#task/);
  await tap(page, "close");
  await open(page, home);
  await expect(page.locator(".note")).toContainText("Bring it home");
  await expect(action(page, "qr")).toHaveCount(0);
  await open(page, "#task?start=UL&v=1");
  await tap(page, "0,1");
  await expect(page.locator(".note")).toContainText("Done in 1 click");
  expect([(await state(page)).board, (await described(page)).clicks]).toEqual(["UU", "0,1"]);
});

test("the short path in PowerPoint is small, plays, and has its notes and codes", async ({ page }) => {
  test.slow();
  await open(page, "#lecture/short");
  await tellAddress(page);
  await tap(page, "close");
  const { path, size, files } = await exported(page, "export-pptx");
  expect(size).toBeLessThan(5e6);
  const slides = await textsOf(page, files, "slide");
  expect(slides.join()).not.toMatch(/[{}…]/);
  expect(slides.filter((text) => text.includes("Answer"))).toHaveLength(1);
  expect((await textsOf(page, files, "notesSlide")).join()).toContain("turn first, then pass on");
  const media = (ending) => Object.keys(files).filter((name) => name.endsWith(ending));
  expect(media(".gif")).toHaveLength(5);
  expect(framesOf(files[media(".gif")[0]]).next().value.isLast).toBe(false);
  expect(await scanned(Buffer.from(files[media(".png")[0]]))).toContain(`${PUBLIC}#task?`);
  if (spawnSync("soffice", ["--version"]).status !== 0) return;
  execFileSync("soffice", ["--headless", "--convert-to", "pdf", "--outdir", dirname(path), path]);
  const text = String(execFileSync("pdftotext", [path.replace(/pptx$/, "pdf"), "-"]));
  expect(text.split("\f")).toHaveLength(slides.length + 1);
});

test("a teacher's text stays text in every kind of slides, and an export can be cancelled", async ({
  page,
}) => {
  test.slow();
  await open(page, linkTo(LESSON));
  const deck = await exported(page, "export-pptx");
  const [cover, question, answer] = await textsOf(page, deck.files, "slide");
  expect([cover, answer]).toEqual([WORDS, expect.stringContaining("Answer")]);
  for (const text of ["In ℤ8, 第 2 步 🎲 C(n, k)", WORDS, "g−1 + ℝ", "$\\input{y}$"])
    expect(question).toContain(text);
  expect(strFromU8(deck.files["ppt/slides/slide2.xml"])).toMatch(
    /<p:ph\s+type="title".*baseline="-\d+".*descr="\\begin\{pmatrix/s,
  );
  const parts = [...strFromU8(deck.files["[Content_Types].xml"]).matchAll(/PartName="\/(.*?)"/g)];
  expect(parts.map(([, name]) => name).filter((name) => !deck.files[name])).toEqual([]);
  for (const name of ["slides/slide2", "notesSlides/notesSlide2"])
    expect(strFromU8(deck.files[`ppt/${name}.xml`])).not.toMatch(/<\/a:r><a:pPr|<a:t>[^<]*\n/);

  const { files } = await exported(page, "export-beamer");
  expect(Object.keys(files).filter((name) => name.startsWith("figures/2-"))).toHaveLength(3);
  expect(strFromU8(files["lecture.tex"])).not.toMatch(/\\input\{[xy]\}|\\def\\a/);
  for (const [program, needed] of Object.entries({ xelatex: "ctex.sty", pdflatex: "CJKutf8.sty" })) {
    if (lacks(program, needed)) continue;
    const { text } = compiled(program, files, "lecture");
    for (const words of ["50% & \\input{x}", "$\\input{y}$", "步"]) expect(text, program).toContain(words);
  }

  await askForSlides(page);
  const pdf = test.info().outputPath("slides.pdf");
  await page.pdf({ path: pdf, preferCSSPageSize: true });
  if (spawnSync("pdfinfo", ["-v"]).status === 0) {
    expect(String(execFileSync("pdfinfo", [pdf]))).toMatch(/Pages: +3\n.*Page size: +90[67][.\d]* x 510/s);
    expect(String(execFileSync("pdftotext", [pdf, "-"]))).toContain("50% & \\input{x}");
  }
  await expect(page.locator("[data-slides]")).toHaveCount(0);
  await tap(page, "close");

  await open(page, "#lecture");
  await tap(page, "export-pptx");
  await expect(page.locator("dialog progress")).toBeVisible();
  await tap(page, "cancel");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
});

test("an answer shows more than its question, a finished step has none, and an exercise is asked", async ({
  page,
}) => {
  const steps = [
    { scene: { show: "smith", size: "2x2" } },
    { scene: { show: "smith", size: "2x2", pick: "end" } },
    { scene: { clicks: "2,2", turn: 3 } },
    { caption: "Two minutes.", scene: { mode: "exercises", exercise: "count-boards" } },
  ];
  await open(page, linkTo({ version: 3, steps }));
  await askForSlides(page);
  const slides = page.locator("[data-slides] section");
  await expect(slides.locator("small")).toHaveText(["1", "1 · Answer", "2", "3", "4"]);
  const pictures = await slides.locator("img").evaluateAll((all) => all.map(({ src }) => src));
  expect([pictures[1] === pictures[0], pictures[1] === pictures[2]]).toEqual([false, true]);
  await expect(slides.last()).toContainText(/How many .*\?.*Two minutes/s);
});

test("a figure for Beamer looks like its PNG", async ({ page }) => {
  test.skip(Boolean(lacks("pdflatex", "tikz.sty")), "no TeX is installed");
  const scene = { mode: "figure", show: "tree", clicks: "0,0 2,2x5" };
  await open(page, linkTo({ version: 3, steps: [{ scene }] }));
  const { files } = await exported(page, "export-beamer");
  files["one.tex"] = String.raw`\documentclass{article}\usepackage{tikz}\hoffset-1in\voffset-1in
    \begin{document}\pdfpagewidth187.5bp\pdfpageheight187.5bp\shipout\hbox{\input{figures/1-1.tikz}}\end{document}`;
  const drawn = await decoded(compiled("pdflatex", files, "one", 192).page);
  expect(difference(drawn, await decoded((await picture(scene, "png", { width: 500 })).bytes))).toBeLessThan(
    0.002,
  );
});

test("the notes window comes back after either reload, keeps the clicker, and numbers as the projector does", async ({
  page,
}) => {
  await page.goto(new URL("../../dist/ten-steps-offline.html#lecture/end", import.meta.url).href);
  await ready(page);
  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
  await expect(notes.locator("h1")).toContainText("33.");
  await reload(page);
  await notes.keyboard.press("q");
  await expect(page.getByLabel("Public address")).toBeVisible();
  await notes.keyboard.press("PageDown");
  await expect(page.getByLabel("Public address")).toHaveCount(0);
  await notes.keyboard.press("PageDown");
  await expect(notes.locator("h1")).toContainText("+1.");
  await expect(notes.locator("main")).not.toContainText("no notes");
  await notes.reload();
  await expect(notes.locator("h1")).toContainText("+1.");
  await notes.keyboard.press("PageUp");
  await expect(page).toHaveURL(/lecture\/end/);
  await page.evaluate(() => {
    document.documentElement.requestFullscreen = () => Promise.reject(new TypeError("no gesture"));
  });
  await notes.keyboard.press("f");
  await expect(notes.getByRole("alert")).toContainText("press F");
  await page.evaluate(() => location.assign("#lecture/inverse-guess"));
  await reload(page);
  await expect(notes.locator("h2")).toHaveText("Next: 19 clicks lead home");
});
