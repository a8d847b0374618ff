import { basename } from "node:path";
import { type Identifier, type ImportSpecifier, type Literal, type Node, parse } from "acorn";
import { simple } from "acorn-walk";

/** The expressions that take the place of a chunk that is imported at once, of an `import()`, and of a string. */
export interface Substitutes {
  now?(chunk: string): string;
  later?(chunk: string): string;
  text?(text: string): string | undefined;
}

/**
 * A bundled module as the body of a function that returns its exports. They become plain values, so
 * a variable that is exported must not be assigned again.
 */
export function functionBody(module: string, { now, later, text }: Substitutes = {}): string {
  const chunkIn = (source: Node): string => basename(String((source as Literal).value));
  const pair = (...names: Node[]): string => names.map((node) => (node as Identifier).name).join(":");
  const edits: [Node, string][] = [];
  const replaceText = (node: Node, value: unknown): void => {
    const substitute = typeof value === "string" && text?.(value);
    if (substitute) edits.push([node, ` ${substitute}`]);
  };
  let exported = "";
  simple(parse(module, { ecmaVersion: 2020, sourceType: "module" }), {
    ImportDeclaration(node) {
      const names = (node.specifiers as ImportSpecifier[]).map((name) => pair(name.imported, name.local));
      edits.push([node, `${names.length > 0 ? `let{${names}}=` : ""}${now?.(chunkIn(node.source))};`]);
    },
    ImportExpression: (node) => edits.push([node, `${later?.(chunkIn(node.source))}`]),
    ExportNamedDeclaration(node) {
      exported = node.specifiers.map((name) => pair(name.exported, name.local)).join();
      edits.push([node, ""]);
    },
    Literal: (node) => replaceText(node, node.value),
    TemplateLiteral: (node) => node.quasis.length === 1 && replaceText(node, node.quasis[0]?.value.cooked),
  });
  let body = module;
  for (const [{ start, end }, code] of edits.sort(([one], [other]) => other.start - one.start))
    body = body.slice(0, start) + code + body.slice(end);
  return `${body}return{${exported}}`;
}
