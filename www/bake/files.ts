// Which files are read, and where their copies go.
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { refuse } from "./strings.js";

const MARKDOWN = /\.(md|markdown|mdown|mkdn?|qmd|rmd)$/i;
const HTML = /\.html?$/i;

export interface Post {
  /** As the user would write it. */
  name: string;
  path: string;
  output: string;
  isMarkdown: boolean;
}

const isFolder = (path: string): boolean => fs.existsSync(path) && fs.statSync(path).isDirectory();

/** With links followed, as far as it exists. */
export function realPath(path: string): string {
  const whole = resolve(path);
  if (fs.existsSync(whole)) return fs.realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** It leaves out hidden folders, packages, and the copies of an earlier bake. */
function postsUnder(folder: string, out: string): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return realPath(path) === out ? [] : postsUnder(path, out);
    return MARKDOWN.test(path) || HTML.test(path) ? [path] : [];
  });
}

/** A post inside `out` stays where it is. The others keep their places under the folder that holds them all. */
export function postsOf(given: string[], out: string, report: (name: string, error: Error) => void): Post[] {
  const names = new Map<string, string>();
  for (const each of given) {
    const found = isFolder(each) ? postsUnder(each, out).sort() : [each];
    if (found.length === 0) report(each, refuse("BakeNoPosts"));
    for (const name of found) names.set(join(realPath(dirname(name)), basename(name)), name);
  }
  const homes = given.map((each) => realPath(isFolder(each) ? each : dirname(each)));
  const outside = homes.filter((home) => !holds(out, home));
  let root = outside[0] ?? out;
  while (root !== dirname(root) && !outside.every((home) => holds(root, home))) root = dirname(root);
  return [...names].map(([path, name]) => ({
    name,
    path: realPath(path),
    output: holds(out, path) ? path : join(out, relative(root, path)),
    isMarkdown: MARKDOWN.test(name),
  }));
}

export function readPost({ name, path }: Post): string {
  if (!fs.existsSync(path)) throw refuse("BakeMissing");
  if (!MARKDOWN.test(name) && !HTML.test(name)) throw refuse("BakeWrongKind");
  const bytes = fs.readFileSync(path);
  const text = bytes.toString();
  // UTF-16 without its mark would pass for UTF-8, but for its zeros.
  if (!bytes.equals(Buffer.from(text)) || bytes.includes(0)) throw refuse("BakeNotUtf8");
  return text;
}

/** Whole or not at all. A file that is already right keeps its date, which blogs show as "updated". */
export function write(to: string, contents: Buffer): void {
  const path = realPath(to);
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && fs.readFileSync(path).equals(contents)) return;
  fs.mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.ten-steps-bake-${process.pid}`);
  try {
    fs.writeFileSync(draft, contents, { mode: old?.mode });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
