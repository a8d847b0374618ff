// TikZ in Beamer, where a TeX is installed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decoded, difference, picture } from "../support/pictures.js";
import { compiled, lacks } from "../support/tex.js";

const NAMES = ["a_b", "50%", "\\end{frame}", "#1", "$x^2$", "~&", "<b>", "α", "--", "[é]"];

const graphOf = (names) => ({
  mode: "graph",
  graph: JSON.stringify({
    directed: true,
    sink: "s",
    s: {},
    ...Object.fromEntries(names.map((name) => [name, { s: 2 }])),
  }),
});

async function deck(scenes, options, preamble = "") {
  const pictures = await Promise.all(scenes.map((scene) => picture(scene, "tikz", options)));
  const frames = pictures.map(({ bytes }) => `\\begin{frame}{Title}\\centering\n${bytes}\\end{frame}\n`);
  return {
    "deck.tex": `\\documentclass{beamer}\\usepackage{tikz}${preamble}\\begin{document}\n${frames.join("")}\\end{document}\n`,
  };
}

test("boards, tables and graphs compile in frames that they fit", {
  skip: lacks("pdflatex", "beamer.cls"),
}, async () => {
  const scenes = [
    "clicks=2,2 0,0",
    "mode=figure&show=inverse&size=3x12&clicks=1,1",
    "mode=demo&show=identity&clicks=2,2&turn=30",
    "mode=demo&show=structure",
    "mode=sandpiles&size=12",
    graphOf(NAMES),
  ];
  const { log, text } = compiled("pdflatex", await deck(scenes), "deck");
  assert.doesNotMatch(log, /Overfull|Missing character/);
  for (const name of ["50%", "\\end{frame}", "#1", "<b>", "α", "--"]) assert.ok(text.includes(name), name);
});

test("a board in TikZ looks like its PNG", { skip: lacks("pdflatex", "beamer.cls") }, async () => {
  const scene = "mode=figure&show=tree&clicks=0,0 2,2x5";
  const tikz = (await picture(scene, "tikz", { width: 400 })).bytes;
  const source = `\\documentclass{article}\\usepackage{tikz}\\hoffset-1in\\voffset-1in
    \\begin{document}\\pdfpagewidth300bp\\pdfpageheight300bp\\shipout\\hbox{${tikz}}\\end{document}`;
  const { page } = compiled("pdflatex", { "board.tex": source }, "board", 96);
  assert.ok(
    difference(await decoded(page), await decoded((await picture(scene, "png", { width: 400 })).bytes)) <
      0.002,
  );
});

test("Chinese names compile with ctex", { skip: lacks("xelatex", "ctex.sty") }, async () => {
  const { text } = compiled("xelatex", await deck([graphOf(["甲", "乙"])], {}, "\\usepackage{ctex}"), "deck");
  assert.ok(text.includes("甲") && text.includes("乙"));
});
