// The program `ten-steps-bake`. It bakes every post before it writes any.
import { createHash } from "node:crypto";
import { dirname, join, relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { LANGUAGE_CODES, type Language, pickLanguage } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import { readChoice } from "../parts/scene/attributes.js";
import { loadPart } from "../wasm/engine.js";
import { isProblem } from "../wasm/problem.js";
import { postsOf, readPost, realPath, write } from "./files.js";
import { bakePost } from "./post.js";
import { bakeText, PICTURES_FOLDER, refuse } from "./strings.js";

const OPTIONS = {
  out: { type: "string" },
  base: { type: "string" },
  lang: { type: "string" },
  "pictures-only": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

const WRONG_INPUT = 2;
const CANNOT_WRITE = 1;

interface Request {
  files: string[];
  out: string;
  base?: string;
  language?: Language;
  picturesOnly: boolean;
}

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const spoken = pickLanguage([
  LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
]);
const text = bakeText[spoken];

const inWords = (error: unknown): string =>
  isProblem(error) ? explain(error, spoken) : (error as Error).message;

/** Nothing if it asks for help. */
function requestOf(args: string[]): Request | undefined {
  const { values, positionals: files } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { out, base, lang, help } = values;
  if (help) return undefined;
  if (!out || files.length === 0) throw refuse("BakeNothingNamed");
  const language = lang ? readChoice("--lang", lang.split(/[-_]/)[0], LANGUAGE_CODES) : undefined;
  return { files, out: realPath(out), base, language, picturesOnly: values["pictures-only"] ?? false };
}

async function bake({ files, out, base, language, picturesOnly }: Request): Promise<number> {
  const faults: string[] = [];
  const report = (place: string, error: unknown): unknown => faults.push(`${place}: ${inWords(error)}`);
  const folder = join(out, PICTURES_FOLDER);
  const [pictures, copies] = [new Map<string, Buffer>(), new Map<string, Buffer>()];
  const summary: string[] = [];
  const posts = postsOf(files, out, report);
  const owners = new Map(posts.map((post) => [post.path, post]));
  for (const post of posts) {
    const { name, path, output, isMarkdown } = post;
    const address = base || relative(dirname(output), folder).replaceAll(sep, "/");
    const keep = async (file: Blob): Promise<string> => {
      const bytes = Buffer.from(await file.arrayBuffer());
      const fileName = `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.${file.type.split("/")[1]}`;
      pictures.set(join(folder, fileName), bytes);
      return `${address.replace(/\/$/, "")}/${fileName}`;
    };
    try {
      const source = readPost(post);
      const owner = owners.get(realPath(output)) ?? post;
      if (owner.path !== path) throw refuse("BakeSameOutput", owner.name);
      if (picturesOnly && realPath(output) === path) throw refuse("BakeLosesTags");
      const baked = await bakePost(source, { isMarkdown, picturesOnly, language, keep });
      for (const { line, problem } of baked.faults) report(`${name}:${line}`, problem);
      copies.set(output, Buffer.from(baked.text));
      if (baked.pictures > 0 || baked.values > 0)
        summary.push(text.baked(relative("", output), baked.pictures, baked.values));
    } catch (error) {
      report(name, error);
    }
  }
  if (faults.length > 0) {
    console.error([...faults, text.nothingWritten].join("\n"));
    return WRONG_INPUT;
  }
  for (const [path, contents] of [...pictures, ...copies]) write(path, contents);
  for (const line of summary) console.log(line);
  return 0;
}

/** Resolves to the exit status. */
export async function run(args: string[]): Promise<number> {
  await loadPart("game");
  let request: Request | undefined;
  try {
    request = requestOf(args);
  } catch (error) {
    console.error(inWords(refuse("BakeUsage", inWords(error))));
    return WRONG_INPUT;
  }
  if (!request) {
    console.log(text.help);
    return 0;
  }
  return bake(request).catch((error) => {
    console.error(inWords(error));
    return CANNOT_WRITE;
  });
}
