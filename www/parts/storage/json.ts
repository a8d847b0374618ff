import { refuse } from "./file-strings.js";
import { faultIn } from "./json-fault.js";
import { checkLength } from "./limit.js";

const DEEPEST = 32;

/** A string, one in curly quotes, a last comma with its bracket, or another character.
 * A string may be left open, so that no text is scanned twice. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[“”][^“”"\n]*[“”]|[,，]\s*[\]}］｝】]|[^ \t\r\n]/g;

interface Options {
  longest?: number;
  onRepeatedKey?(key: string): void;
}

/** JSON as people edit it, with a Chinese keyboard's punctuation between its strings. Of a key given twice, the last counts. */
export function readJson(source: string, { longest, onRepeatedKey }: Options = {}): unknown {
  checkLength(source.length, longest);
  const keysOfOpenBrackets: Set<string>[] = [];
  let previous = "";
  const straighten = (token: string): string => {
    const plain = token.startsWith('"')
      ? token
      : /^[“”].*[“”]$/.test(token)
        ? `"${token.slice(1, -1)}"`
        : token.slice(-1).normalize("NFKC").replace("【", "[").replace("】", "]").replace("、", ",");
    const keys = keysOfOpenBrackets.at(-1);
    if (plain === ":" && keys?.has(previous)) onRepeatedKey?.(previous.slice(0, 40));
    if (plain === ":") keys?.add(previous);
    if (plain === "]" || plain === "}") keysOfOpenBrackets.pop();
    if ((plain === "[" || plain === "{") && keysOfOpenBrackets.push(new Set()) > DEEPEST)
      throw refuse("NestedTooDeep");
    previous = plain;
    // The lines stay as they are, so that a fault can be placed.
    return /^[,，]/.test(token) ? token.replace(/[^\n]/g, "") + plain : plain;
  };
  // A copy from a chat or a README often brings its code fence along.
  const blankLines = source.slice(0, source.length - source.trimStart().length).replace(/[^\n]/g, "");
  const unfenced = source.trim().replace(/^```.*|```$/g, "");
  const json = blankLines + unfenced.replace(TOKEN, straighten);
  try {
    return JSON.parse(json);
  } catch {
    throw faultIn(json);
  }
}
