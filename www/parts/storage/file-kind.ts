import { answerOf, errorOf } from "../../wasm/problem.js";
import { type FileKind, refuse } from "./file-strings.js";
import { readJson } from "./json.js";
import { checkLength, LONGEST_WRITTEN } from "./limit.js";

/** The field that only that kind of our own files has. */
const FIELDS = { backup: "backup", lesson: "steps", answers: "answers", progress: "results" } as const;

type OwnKind = keyof typeof FIELDS;

const OWN_KINDS = Object.keys(FIELDS) as OwnKind[];

/** How other text begins. A graph is DOT, GraphML or GML, or has lines of arrows, of numbers or of pairs. */
const OPENINGS: [FileKind, RegExp][] = [
  ["picture", /^(<[?!][^>]*>\s*)*<svg/i],
  ["page", /^<(!doctype html|html)/i],
  ["graph", /^((strict )?(di)?graph\b[^\n]*\s*[{[]|(<[?!][^>]*>\s*)*<graphml)/i],
  ["graph", /^(#.*\n)*(\S+ ?(->|--|→) ?\S|(([\d.,; \t]+|[^\s,]+[ \t,]+[^\s,]+([ \t,]+\d+)?)(\r?\n|$)){2})/],
];

/**
 * The fields of one of our own files, and which of the `wanted` kinds it is. Any other kind is refused by name.
 * JSON of no known kind counts as the first, whose reader says what it lacks.
 */
export function readOwnFile<Kind extends OwnKind>(
  text: string,
  ...wanted: [Kind, ...Kind[]]
): { kind: Kind; data: Record<string, unknown> } {
  const { value, error } = answerOf(() => readJson(text, { longest: LONGEST_WRITTEN }));
  const data = Object(value);
  const kind = wanted.find((each) => Object.hasOwn(data, FIELDS[each]));
  if (kind) return { kind, data };
  const isPlain = /^\s*[^\s{[｛［【`]/.test(text) && !/["”]\s*[:：]/.test(text);
  const found = error
    ? (kindOfText(text) ?? (isPlain && "text"))
    : (ownKindOf(data) ?? (isGraph(data) && "graph"));
  if (found) throw refuse("WrongFile", found, wanted[0]);
  if (error) checkLength(text.length);
  if (error) throw errorOf(error);
  return { kind: wanted[0], data };
}

/** Refuses by name what is plainly no graph. The engine reads the rest. */
export function unlessOtherKind(text: string): string {
  const data = Object(answerOf(() => readJson(text, { longest: LONGEST_WRITTEN })).value);
  const found = ownKindOf(data) ?? kindOfText(text) ?? "graph";
  if (found !== "graph") throw refuse("WrongFile", found, "graph");
  return text;
}

function ownKindOf(data: Record<string, unknown>): OwnKind | undefined {
  const hasVersion = typeof data.version === "number";
  return OWN_KINDS.find((kind) => hasVersion && typeof data[FIELDS[kind]] === "object");
}

function kindOfText(text: string): FileKind | undefined {
  const opening = text.trimStart().slice(0, 1000);
  return /^[{[｛［【`]/.test(opening)
    ? undefined
    : OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0];
}

/** Node-link JSON, a matrix, a list of edges, or adjacency lists. */
function isGraph(data: Record<string, unknown>): boolean {
  if (["nodes", "vertices", "links", "edges", "elements"].some((name) => name in data)) return true;
  const { sink: _sink, ...rows } = data;
  const isNeighbours = (row: unknown): boolean =>
    Array.isArray(row) ||
    (typeof row === "object" && row !== null && Object.values(row).every((edge) => typeof edge !== "string"));
  return Object.keys(rows).length > 1 && Object.values(rows).every(isNeighbours);
}
