import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { functionBody } from "./function-body.js";

const made = new Map<string, Promise<string>>();

/** A style sheet or a script, bundled by itself, and only once for all the entries. */
export function bundled(path: string): Promise<string> {
  const make = async (): Promise<string> => {
    const { outputFiles } = await build({
      ...OPTIONS,
      plugins: [plainGlue],
      // A font is imported by the script that adds it to the page.
      external: ["*.woff2"],
      entryPoints: [path],
      format: "esm",
      write: false,
    });
    return outputFiles[0]?.text ?? "";
  };
  const text = made.get(path) ?? make();
  made.set(path, text);
  return text;
}

/** The glue is always handed a compiled module, so its ways of fetching one are left out. */
const plainGlue: Plugin = {
  name: "plain-glue",
  setup: ({ onLoad }) =>
    onLoad({ filter: /generated.\w+\.js$/ }, async ({ path }) => {
      const define = { Response: "undefined", Request: "undefined" };
      return { contents: (await transform(readFileSync(path), { define, minifySyntax: true })).code };
    }),
};

/** A style sheet, or a worker imported with `?script`, is held as text. Glue imported with `?glue` becomes one function. */
const asText: Plugin = {
  name: "as-text",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\?(script|glue)$/ }, ({ path, resolveDir }) => {
      const [file = "", kind] = path.split("?");
      return { path: resolve(resolveDir, file), suffix: `?${kind}` };
    });
    onLoad({ filter: /(\.css|-worker\.ts)$/ }, async ({ path }) => ({
      contents: await bundled(path),
      loader: "text",
    }));
    // A worker is given this function's own text, so the script holds the glue only once.
    onLoad({ filter: /generated/ }, async ({ path, suffix }) =>
      suffix ? { contents: `export default function(){${functionBody(await bundled(path))}}` } : undefined,
    );
  },
};

export const OPTIONS = {
  bundle: true,
  minify: true,
  // Older than the floor, so that a browser below it can parse a script and say that it is too old.
  target: "es2020",
  charset: "ascii",
  logLevel: "warning",
  loader: { ".lzma": "base64", ".woff2": "base64" },
  plugins: [asText, plainGlue],
} satisfies BuildOptions;
