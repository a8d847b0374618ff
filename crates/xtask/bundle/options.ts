import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** A style sheet, or a worker imported with `?script`, becomes its own bundle, held as text. Glue imported with `?glue` becomes one function. */
const asText: Plugin = {
  name: "as-text",
  setup({ onResolve, onLoad }) {
    const bundled = async (
      path: string,
      plugins: Plugin[],
    ): Promise<{ contents: string; loader: "text" }> => {
      const { outputFiles } = await build({
        ...OPTIONS,
        plugins,
        // A font is imported by the script that adds it to the page.
        external: ["*.woff2"],
        entryPoints: [path],
        format: "iife",
        write: false,
      });
      return { contents: outputFiles[0]?.text ?? "", loader: "text" };
    };
    onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?script$/, "")),
      suffix: "?script",
    }));
    onLoad({ filter: /-worker\.ts$/ }, ({ path }) => bundled(path, []));
    // A worker is given this function's own text, so the script holds the glue only once.
    onResolve({ filter: /\?glue$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?glue$/, "")),
      suffix: "?glue",
    }));
    onLoad({ filter: /generated/ }, async ({ path, suffix }) => {
      if (suffix !== "?glue") return undefined;
      const { outputFiles } = await build({
        ...OPTIONS,
        plugins: [],
        entryPoints: [path],
        format: "iife",
        globalName: "api",
        write: false,
      });
      return { contents: `export default function(){${outputFiles[0]?.text}return api}` };
    });
    // A gallery of short games must not wait for the solver, so the page holds the table's first lines.
    onLoad({ filter: /best\.txt$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").split("\n").slice(0, 21).join("\n"),
      loader: "text",
    }));
    onLoad({ filter: /\.css$/ }, ({ path }) => bundled(path, []));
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
  plugins: [asText],
} satisfies BuildOptions;
