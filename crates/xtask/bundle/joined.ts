// The chunks that a script holds, joined again. Each cut between them costs two lists of names.
import { basename } from "node:path";
import { type Identifier, type ImportSpecifier, parse } from "acorn";
import { build } from "esbuild";
import type { Chunk } from "./chunks.js";
import { OPTIONS } from "./options.js";

/** The names that a chunk imports at once, by the chunk that has them. */
function importsOf({ code }: Chunk): [chunk: string, name: string][] {
  return parse(code, { ecmaVersion: 2020, sourceType: "module" }).body.flatMap((node) =>
    node.type === "ImportDeclaration"
      ? (node.specifiers as ImportSpecifier[]).map((it): [string, string] => [
          basename(String(node.source.value)),
          (it.imported as Identifier).name,
        ])
      : [],
  );
}

/** One module that runs the first of `held`, and gives the linker what other chunks may want of the rest. */
export async function joined(chunks: Map<string, Chunk>, [entry, ...held]: string[]): Promise<string> {
  const ids = [...chunks.keys()];
  const outside = [...chunks].filter(([id]) => id !== entry && !held.includes(id));
  const wanted = outside.flatMap(([, chunk]) => importsOf(chunk));
  const offers = held.map((id) => {
    const { isAskedFor, exports } = chunks.get(id) as Chunk;
    const names = exports.filter((name) => isAskedFor || wanted.some((it) => it[0] === id && it[1] === name));
    const number = ids.indexOf(id);
    const pairs = (joint: string): string[] => names.map((name) => `${name}${joint}_${number}_${name}`);
    return [`import{${pairs(" as ")}}from"./${id}";`, `${number}:{${pairs(":")}}`];
  });
  const contents = `${offers.map(([line]) => line).join("")}import"./${entry}";linker.provide({${offers.map(([, it]) => it)}})`;
  const { outputFiles } = await build({
    ...OPTIONS,
    stdin: { contents },
    format: "esm",
    charset: "utf8",
    write: false,
    plugins: [
      {
        name: "chunks",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /./ }, ({ path, kind }) =>
            kind === "dynamic-import"
              ? { path, external: true }
              : { path: basename(path), namespace: "chunk" },
          );
          onLoad({ filter: /./ }, ({ path }) => ({ contents: chunks.get(path)?.code }));
        },
      },
    ],
  });
  return outputFiles[0]?.text ?? "";
}
