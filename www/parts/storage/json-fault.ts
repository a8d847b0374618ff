import type { Problem } from "../../wasm/problem.js";
import { refuse } from "./file-strings.js";

/** A line break, a string as far as its line goes, a mark, or a word. */
const TOKEN = /\n|"[^"\\\n]*(?:\\.[^"\\\n]*)*("?)|[{}[\]:,]|[^ \t\r\n"{}[\]:,]+/g;
const LITERAL = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;

/** Where and why text is not JSON. Browsers say that in English alone, each in its own way, and some without a line. */
export function faultIn(json: string): Error & Problem {
  const open: { bracket: string; line: number }[] = [];
  let wanted: "value" | "name" | "colon" | "comma" = "value";
  let [line, lastLine, previous] = [1, 1, ""];
  for (const [token, closingQuote] of json.matchAll(TOKEN)) {
    if (token === "\n") {
      line++;
      continue;
    }
    const at = (cause: Problem): Error & Problem => refuse("NotJson", line, cause);
    const found = token.replace(/^"(.+)"$/, "$1").slice(0, 20);
    const isString = closingQuote !== undefined;
    const inside = open.at(-1)?.bracket;
    const closer = inside === "{" ? "}" : "]";
    if (inside && token === closer && (wanted === "comma" || previous === inside)) {
      open.pop();
      wanted = "comma";
    } else if (wanted === "comma") {
      if (!inside) return at(refuse("JsonGoesOn", found));
      if (token !== ",") return at(refuse("JsonNoComma", found, closer));
      wanted = inside === "{" ? "name" : "value";
    } else if (wanted === "colon") {
      if (token !== ":") return at(refuse("JsonNoColon", found));
      wanted = "value";
    } else if (isString) {
      const fault = closingQuote ? faultInString(token) : refuse("JsonOpenQuote");
      if (fault) return at(fault);
      wanted = wanted === "name" ? "colon" : "comma";
    } else if (wanted === "name") return at(refuse("JsonNoName", found));
    else if (token === "{" || token === "[") {
      open.push({ bracket: token, line });
      wanted = token === "{" ? "name" : "value";
    } else if (LITERAL.test(token)) wanted = "comma";
    else return at(refuse("JsonNoValue", found));
    [lastLine, previous] = [line, token];
  }
  const last = open.at(-1);
  return last
    ? refuse("NotJson", lastLine, refuse("JsonCutShort", last.bracket, last.line))
    : refuse("EmptyFile");
}

function faultInString(token: string): Problem | undefined {
  const rest = token.replace(/\\(["\\/bfnrt]|u[\dA-Fa-f]{4})/g, "");
  const [stray] = /\\.[a-z]{0,12}/i.exec(rest) ?? [];
  if (stray) return refuse("JsonEscape", stray);
  return /[^ -\uffff]/.test(rest) ? refuse("JsonControl") : undefined;
}
