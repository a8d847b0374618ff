import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Runs a module that Node cannot load as it is, such as one that imports the page's TypeScript. */
export async function bundled(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL("../..", import.meta.url)) },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
