// A teacher's words and formulas as LaTeX that can only print them.
import { isFormula, runsOf } from "../../../parts/formula/runs.js";
import { engine } from "../../../wasm/engine.js";
import type { Prose } from "./deck.js";

/** Temml reads these, but in LaTeX they define things, reach outside the formula or need a line of their own. */
const NOT_PASSED_ON =
  /\\([egx]?def|(future)?let|global|long|\w+command|char|expandafter|noexpand|relax|href|url|includegraphics|(no)?tag|nonumber|label|(eq)?ref|class|id|style|data|verb|(err)?message|show|\w*color\w*|[hv]?kern|[hv]skip|newline|cr|b?e?group|\w+group|[()[\]])(?![a-z])|(?<!\\)(\\\\)*[%#]|\^\^/i;
const ENVIRONMENTS = /^([pbBvV]?matrix|smallmatrix|cases|aligned|gathered|array)$/;

const escaped = (words: string): string => engine.pictures.texOf(words);

function fromRuns(tex: string): string | undefined {
  return runsOf(tex)
    ?.map(({ text, script }) =>
      script ? `\\text${script === "sub" ? "sub" : "super"}script{${escaped(text)}}` : escaped(text),
    )
    .join("");
}

/** Collects, in `commands`, a stand-in for each command that the document's packages may lack. */
function formula(given: string, commands: Map<string, string>): string {
  const tex = given.replace(/(\\(?:begin|end)\{)(align|gather)\*?\}/g, "$1$2ed}").replace(/\s+/g, " ");
  const environments = [...tex.matchAll(/\\begin\s*\{(.*?)\}/g)].map(([, name = ""]) => name);
  const hasLoneBreak = environments.length === 0 && /\\\\|(?<!\\)&/.test(tex);
  if (!isFormula(given)) return escaped(`$${given}$`);
  if (NOT_PASSED_ON.test(tex) || hasLoneBreak || !environments.every((name) => ENVIRONMENTS.test(name)))
    return fromRuns(given) ?? escaped(`$${given}$`);
  for (const [command] of tex.matchAll(/\\[a-z]+/gi))
    if (!/^\\end/.test(command)) commands.set(command, `\\mbox{${fromRuns(command) ?? ""}}`);
  return `$${tex.replace(/[^ -~]+/g, (other) => `\\text{${escaped(other)}}`)}$`;
}

export function latexOf(prose: Prose, commands: Map<string, string>): string {
  // CJKutf8 would not break a list of Western names.
  const lines = (words: string): string =>
    words
      .split(/\n+/)
      .map(escaped)
      .join("\\leavevmode\\newline{}")
      .replace(/、(?=\w)/g, "、\\allowbreak{}");
  return prose.map((piece, index) => (index % 2 ? formula(piece, commands) : lines(piece))).join("");
}
