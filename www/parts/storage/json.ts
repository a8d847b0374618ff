import { checkLength } from "./limit.js";
import { refuse } from "./strings.js";

const DEEPEST = 32;

/** A string, one in curly quotes, a last comma with its bracket, or another character.
 * A string may be left open, so that no text is scanned twice. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[“”][^“”"\n]*[“”]|[,，]\s*[\]}］｝】]|[^ \t\r\n]/g;

/** JSON as people edit it, with a Chinese keyboard's punctuation between its strings. Of a key given twice, the last counts. */
export function readJson(source: string, onRepeatedKey?: (key: string) => void): unknown {
  checkLength(source.length);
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
    return plain;
  };
  // A copy from a chat or a README often brings its code fence along.
  const json = source
    .trim()
    .replace(/^```.*|```$/g, "")
    .replace(TOKEN, straighten);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw refuse("NotJson", (error as Error).message);
  }
}
