// A Beamer talk with its figures, as a zip.
import { strToU8, zipSync } from "fflate";
import { takeStills } from "../../../parts/picture/stills.js";
import type { Code } from "../../../parts/qr/code.js";
import { type Deck, forEachSlide, type Prose, type Watch } from "./deck.js";
import { latexOf } from "./latex.js";
import { slidesText } from "./strings.js";

/** In pixels, at 96 to the inch, on a slide of 16 by 9 cm. */
const PICTURE: [number, number] = [345, 250];
const CODE_POINTS = 60;

const PREAMBLE = String.raw`\usepackage{iftex,tikz,amsmath,amssymb}
\providecommand{\bm}{\boldsymbol}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\IfFileExists{cancel.sty}{\usepackage{cancel}}{}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  % A character that no font has stops nothing.
  \makeatletter\def\UTFviii@undefined@err#1{?}\makeatother
\fi
\definecolor{paper}{HTML}{F6F2EA}
\definecolor{ink}{HTML}{1D2733}
\definecolor{accent}{HTML}{14665C}
\setbeamercolor{background canvas}{bg=paper}
\setbeamercolor{normal text}{fg=ink}
\setbeamercolor{structure}{fg=ink}
\setbeamercolor{framesubtitle}{fg=accent}
\setbeamerfont{frametitle}{series=\bfseries}
\setbeamersize{text margin left=5mm,text margin right=5mm}
\setbeamertemplate{navigation symbols}{}
% \setbeameroption{show notes}
% Its words shrink where they would not fit the height that it is given.
\newsavebox{\captionbox}
\newcommand{\fitted}[2]{%
  \sbox{\captionbox}{\parbox[b]{\linewidth}{\raggedright\small #2\par}}%
  \ifdim\ht\captionbox>#1\sbox{\captionbox}{\parbox[b]{\linewidth}{\raggedright\scriptsize #2\par}}\fi
  \ifdim\ht\captionbox>#1\resizebox*{!}{#1}{\usebox{\captionbox}}\else\usebox{\captionbox}\fi}
`;

const CHINESE = String.raw`\ifPDFTeX
  \usepackage{CJKutf8}
  \AtBeginDocument{\begin{CJK*}{UTF8}{gbsn}}
  \AtEndDocument{\clearpage\end{CJK*}}
\else
  \usepackage[scheme=plain]{ctex}
  % It has the rarer characters of people's names.
  \IfFontExistsTF{Noto Sans CJK SC}{\setCJKsansfont{Noto Sans CJK SC}}{}
\fi
`;

/** The font gbsn comes in blocks of 256 characters, and pdfLaTeX stops at a block that it lacks. */
const OUTSIDE_GBSN = /[^\0-\u04ff\u2000-\u26ff\u3000-\u32ff\u4e00-\u9fff\ufe30-\uffff]/gu;

const guarded = (source: string): string => source.replace(OUTSIDE_GBSN, "\\ifPDFTeX?\\else $&\\fi{}");

/** In PGF's quick commands, since TeX sets it again at every click. */
function tikzOf({ side, stretches }: Code): string {
  const length = (modules: number): string => `{${((modules * CODE_POINTS) / side).toFixed(3)}bp}`;
  const point = (x: number, y: number): string => length(x) + length(side - y - 0.5);
  return [
    `\\begin{tikzpicture}\n\\fill[white](0,0)rectangle(${CODE_POINTS}bp,${CODE_POINTS}bp);`,
    `\\pgfsetcolor{black}\\pgfsetlinewidth${length(1)}`,
    ...stretches.map(([x, y, dark]) => `\\pgfpathqmoveto${point(x, y)}\\pgfpathqlineto${point(x + dark, y)}`),
    "\\pgfusepathqstroke\n\\end{tikzpicture}%\n",
  ].join("\n");
}

export async function write(deck: Deck, watch: Watch): Promise<Uint8Array> {
  const files: Record<string, string | Uint8Array> = {};
  const commands = new Map<string, string>();
  const text = (prose: Prose): string => latexOf(prose, commands);
  const include = (name: string, contents: string | Uint8Array): string => {
    const path = `figures/${name}.${typeof contents === "string" ? "tikz" : "png"}`;
    files[path] = contents;
    return typeof contents === "string" ? `\\input{${path}}` : `\\includegraphics[height=6.5cm]{${path}}`;
  };
  const title = text(deck.title);
  const frames = title ? ["\\begin{frame}\n\\titlepage\n\\end{frame}"] : [];
  await forEachSlide(deck, watch, async ({ scene, plays, code, ...words }, options, index) => {
    const stills = await takeStills(deck.scenes, scene, { ...options, plays, room: PICTURE });
    const steps = stills.map(
      (still, step) => `\\only<${step + 1}>{${include(`${index + 1}-${step + 1}`, still)}}%`,
    );
    const lines = [
      `\\begin{frame}\n\\frametitle{${text(words.title)}\\strut}\n\\framesubtitle{${text(words.label)}}`,
      "\\begin{columns}[c,onlytextwidth]\n\\begin{column}{0.62\\textwidth}\\centering",
      ...steps,
      "\\end{column}\n\\begin{column}{0.36\\textwidth}",
      `\\fitted{${code ? 4.2 : 6.4}cm}{${text(words.caption)}}`,
      code && `\\par\\medskip\\hfill${include(`${index + 1}-code`, tikzOf(code))}`,
      "\\end{column}\n\\end{columns}",
      words.notes.join("") && `\\note<1>{${text(words.notes)}}`,
      "\\end{frame}",
    ];
    frames.push(lines.filter(Boolean).join("\n"));
  });
  const source = [title, ...frames, ...Object.values(files).filter((it) => typeof it === "string")].join("");
  const hasChinese = /[\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u.test(source);
  files["lecture.tex"] = [
    `% !TeX program = ${hasChinese ? "xelatex" : "pdflatex"}\n% ${slidesText[deck.language].readme}\n`,
    "\\documentclass[aspectratio=169]{beamer}\n",
    PREAMBLE,
    hasChinese ? CHINESE : "",
    "\\date{}\n\\begin{document}\n",
    commands.size > 0 ? "% Stand-ins, used only where no package has the command.\n" : "",
    ...[...commands].map(([command, standIn]) => `\\providecommand{${command}}{${standIn}}\n`),
    `\\title[]{${title}}\n\n${frames.join("\n\n")}\n\n\\end{document}\n`,
  ].join("");
  const entries = Object.entries(files).map(([name, it]) => [
    name,
    typeof it === "string" ? strToU8(hasChinese ? guarded(it) : it) : it,
  ]);
  return zipSync(Object.fromEntries(entries), { level: 3 });
}
