// Writes all that lists the element's attributes, from the scenes' declarations: types, a manifest and a page of the manual.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { declared } from "./declared.js";

type About = Record<string, string>;

function aboutIn(folder: string): About {
  const file = `www/${folder}/reference.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

const CUE: About = {
  for: "The id of a <ten-steps>",
  highlight: "Dials to light up",
  play: "Clicks, `inverse` or `identity`",
};
const VALUE: About = { for: "The id of a <ten-steps>", name: "A name that lesson captions use" };
const EVENTS = ["ten-steps-change", "ten-steps-frame", "ten-steps-setting"];
const METHODS = [
  "press",
  "undo",
  "redo",
  "restart",
  "describe",
  "share",
  "play",
  "pause",
  "seek",
  "highlight",
  "picture",
];

/** Throws unless each name has its words and no words are left over. */
function checked(names: readonly string[], about: About, owner: string): About {
  const odd = [...names, ...Object.keys(about)].filter((name) => !names.includes(name) || !about[name]);
  if (odd.length > 0)
    throw new Error(`${owner}'s reference.json and its declaration differ in ${odd.join(", ")}`);
  return about;
}

export async function writeReference(): Promise<void> {
  const { SCENES, TOOLS, COMMON, FLAGS } = await declared();
  const common = checked(COMMON, aboutIn("element"), "the element");
  const tools = Object.entries(TOOLS).map(([name, kind]) => {
    const attributes = [...(kind.choices ?? []), ...(kind.work ?? [])];
    return { modes: [name], kind, about: checked(attributes, aboutIn(`scenes/lab/tools/${name}`), name) };
  });
  // Scenes with the very same list share one section.
  const sections = [...new Set(SCENES.map(({ attributes }) => attributes))].map((attributes) => {
    const modes = SCENES.filter((kind) => kind.attributes === attributes).map(({ mode }) => mode);
    const isOwn = (name: string): boolean => modes[0] !== "lab" || !tools.some(({ about }) => name in about);
    return {
      modes,
      about: checked(attributes.filter(isOwn), aboutIn(`scenes/${modes[0]}`), String(modes[0])),
    };
  });
  // The manual gives each attribute's words once, in the first section that has them.
  const earlier = (about: About, name: string): string | undefined => {
    const first = sections.find((section) => section.about[name] === about[name]);
    return first?.about === about ? undefined : first?.modes[0];
  };
  const toolRows = tools.map(({ modes, kind, about }) => {
    const own = Object.entries(about).map(([name, words]) =>
      earlier(about, name) ? `\`${name}\`: As in \`${earlier(about, name)}\`` : `\`${name}\`: ${words}`,
    );
    return `| \`${modes}\` | ${kind.name.en}${kind.needsAlgebra ? ", from the folder" : ""} | ${own.join(". ")} |\n`;
  });
  const all: About = { ...common };
  for (const { modes, about } of [...sections, ...tools])
    for (const [name, words] of Object.entries(about))
      all[name] = `${all[name] ? `${all[name]}. ` : ""}In ${modes.join(", ")}: ${words}`;

  const table = (about: About): string => {
    const [rows, shared] = [[] as string[], {} as Record<string, string[]>];
    for (const [name, words] of Object.entries(about)) {
      const mode = earlier(about, name);
      if (mode) shared[mode] = [...(shared[mode] ?? []), `\`${name}\``];
      else rows.push(`| \`${name}\` | ${words} |\n`);
    }
    for (const [mode, names] of Object.entries(shared))
      rows.push(`| ${names.join(", ")} | As in \`${mode}\` |\n`);
    return `| Attribute | Values |\n| --- | --- |\n${rows.join("")}`;
  };
  writeFileSync(
    "www/generated/attributes.md",
    [
      "# Attributes\n",
      "All are live, and each is also a property. A wrong one shows its cause in that element alone. A minifier may drop the values of `controls`, `open` and `autoplay`: put `<!-- htmlmin:ignore -->` before and after such a tag. [Formats](formats.md) lists how values may be written. The build writes this page.\n",
      `## Every mode\n\n${table(common)}`,
      ...sections.map(
        ({ modes, about }) => `## ${modes.map((mode) => `\`${mode}\``).join(" and ")}\n\n${table(about)}`,
      ),
      `## The lab's tools\n\n| \`show\` | Tool | Its attributes |\n| --- | --- | --- |\n${toolRows.join("")}`,
    ].join("\n"),
  );

  const typeOf = (name: string): string =>
    name === "mode"
      ? `${SCENES.map(({ mode }) => `"${mode}"`).join(" | ")} | null`
      : FLAGS.includes(name)
        ? `boolean | "" | "true" | "false"`
        : "Value";
  const fields = (about: About, type: (name: string) => string): string =>
    Object.entries(about)
      .flatMap(([name, words]) => (name === "lang" ? [] : `  /** ${words} */\n  ${name}?: ${type(name)};\n`))
      .join("");
  const tags = {
    "ten-steps": "TenStepsAttributes",
    "ten-steps-cue": "CueAttributes",
    "ten-steps-value": "ValueAttributes",
  };
  const elementOf = (tag: string): string => (tag === "ten-steps" ? "TenStepsElement" : "HTMLElement");
  const each = (line: (tag: string, attributes: string) => string): string =>
    Object.entries(tags)
      .map(
        ([tag, attributes]) =>
          `    // @ts-ignore: the framework may not be installed\n    "${tag}": ${line(tag, attributes)};\n`,
      )
      .join("");
  writeFileSync(
    "www/generated/declarations.txt",
    `import type { TenStepsElement } from "./types/element/api.js";
export type * from "./types/element/api.js";
type Value = string | number | boolean | object | null;
export interface TenStepsAttributes {\n${fields(all, typeOf)}}
export interface CueAttributes {\n${fields(CUE, () => "string")}}
export interface ValueAttributes {\n${fields(VALUE, () => "string")}}
type Listeners = { [Name in ${EVENTS.map((name) => `"${name}"`).join(" | ")} as \`on\${Name}\`]?: (event: GlobalEventHandlersEventMap[Name]) => void };
declare module "./types/element/api.js" {
  interface TenStepsElement extends TenStepsAttributes {}
}
declare module "react" {
  namespace JSX { interface IntrinsicElements {
${each((tag, attributes) => `DetailedHTMLProps<HTMLAttributes<${elementOf(tag)}>, ${elementOf(tag)}> & ${attributes} & Listeners`)}  } }
}
declare module "vue" {
  interface GlobalComponents {
${each((_, attributes) => `new () => { $props: import("vue").HTMLAttributes & import("vue").PublicProps & ${attributes} }`)}  }
}
`,
  );

  const classOf = (tagName: string): string =>
    `${tagName.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())}Element`;
  const element = (tagName: string, about: About, more = {}): object => ({
    kind: "class",
    name: classOf(tagName),
    tagName,
    customElement: true,
    attributes: Object.entries(about).map(([name, description]) => ({ name, description })),
    ...more,
  });
  const members = [
    ...Object.keys(all).map((name) => ({ kind: "field", name })),
    ...["ready", "state", "error"].map((name) => ({ kind: "field", name })),
    ...METHODS.map((name) => ({ kind: "method", name })),
  ];
  const events = EVENTS.map((name) => ({ name, type: { text: "CustomEvent" } }));
  const declarations = [
    element("ten-steps", all, { members, events }),
    element("ten-steps-cue", CUE),
    element("ten-steps-value", VALUE),
  ];
  const path = "dist/module/module.js";
  const exports = Object.keys(tags).map((name) => ({
    kind: "custom-element-definition",
    name,
    declaration: { name: classOf(name), module: path },
  }));
  writeFileSync(
    "dist/custom-elements.json",
    JSON.stringify(
      {
        schemaVersion: "1.0.0",
        modules: [{ kind: "javascript-module", path, declarations, exports }],
      },
      null,
      1,
    ),
  );
}
