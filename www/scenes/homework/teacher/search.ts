// Finds codes and links among other words, however an app has wrapped, spaced or widened them.
import { answerOf } from "../../../wasm/problem.js";
import { ASSIGNMENT_MARKER, type Assignment, assignmentIn } from "../assignment.js";
import { CODE_MARKER } from "../code.js";
import { readFrame } from "../frame.js";

export interface Found {
  kind: "code" | "damaged";
  text: string;
  start: number;
  end: number;
}

const LONGEST_SHOWN = 200;

const spread = (marker: string): RegExp => new RegExp([...marker].join("[^\\da-z]{0,12}"), "gi");

/** A word with a code's marker, or a long one whose marker has had one slip. */
const LIKE_A_CODE =
  /(?:\bT\s*S\s*Q\s*|TSQ)\d[\da-z]*|TSQ\S?[\da-z]{8,}|\b(?:(?:\w?SQ|T\S?Q|TS\S?Q?|T\SSQ|STQ|TQS)1|TS1Q)[\da-z]{20,}/gi;

/** A link's marker is one slip from a code's. */
function isLink(text: string, { start, text: word }: Found): boolean {
  const from = start + ASSIGNMENT_MARKER.length;
  const isMarked = word.toUpperCase().startsWith(ASSIGNMENT_MARKER);
  return isMarked && (text[start - 1] === "/" || readFrame(ASSIGNMENT_MARKER, text, from) !== undefined);
}

/** `text` is in Unicode's form NFKC. */
export function codesIn(text: string): Found[] {
  const sound: Found[] = [];
  let [rest, done] = ["", 0];
  for (const { index: start, 0: marker } of text.matchAll(spread(CODE_MARKER))) {
    const frame = start >= done && readFrame(CODE_MARKER, text, start + marker.length);
    if (!frame) continue;
    sound.push({ kind: "code", text: frame.text, start, end: frame.end });
    rest += text.slice(done, start) + "#".repeat(frame.end - start);
    done = frame.end;
  }
  const damaged = [...(rest + text.slice(done)).matchAll(LIKE_A_CODE)].map(
    ({ index: start, 0: word }): Found => ({
      kind: "damaged",
      text: word.slice(0, LONGEST_SHOWN),
      start,
      end: start + word.length,
    }),
  );
  return [...sound, ...damaged.filter((word) => !isLink(text, word))].sort(
    (one, other) => one.start - other.start,
  );
}

export function assignmentsIn(text: string): Assignment[] {
  return [...text.matchAll(spread(ASSIGNMENT_MARKER))].flatMap(({ index, 0: marker }) => {
    const frame = readFrame(ASSIGNMENT_MARKER, text, index + marker.length);
    return (frame && answerOf(() => assignmentIn(frame)).value) ?? [];
  });
}
