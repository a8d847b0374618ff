import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** The bundler's own account of the sources in each file of dist/. */
export const files = Object.fromEntries(
  Object.entries(JSON.parse(readFileSync("www/generated/bundles.json", "utf8"))).map(
    ([file, { sources }]) => [file, sources],
  ),
);

/** Our own files that a text imports: at once, with `import()`, or for their types alone. */
export function importsIn(path, text) {
  return [...text.matchAll(/\b(?:from |import |import\(\s*)"(\.[^"?]+)/g)].map(([, name]) => {
    const target = posix.join(posix.dirname(path), name);
    return [".ts", ".tsx"].map((ending) => target.replace(/\.js$/, ending)).find(existsSync) ?? target;
  });
}

/** What each source of the page imports. */
export const imports = Object.fromEntries(
  readdirSync("www", { recursive: true })
    .map((name) => `www/${name.replaceAll("\\", "/")}`)
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith("www/generated/"))
    .map((path) => [path, importsIn(path, readFileSync(path, "utf8"))]),
);
