// Bakes the text of one post.
import type { Language } from "../parts/language/language.js";
import { type Problem, problemOf } from "../wasm/problem.js";
import { captionMarkup } from "./caption.js";
import * as edits from "./edits.js";
import { Figure } from "./figure.js";
import { markupOf } from "./markup.js";
import { refuse } from "./strings.js";
import { type Tag, tagsIn } from "./tags.js";

export interface PostOptions {
  isMarkdown: boolean;
  picturesOnly: boolean;
  /** For a post that declares none. */
  language?: Language;
  /** Takes a picture, and gives its address. */
  keep(file: Blob): Promise<string>;
}

export interface Baked {
  text: string;
  pictures: number;
  values: number;
  faults: { line: number; problem: Problem }[];
}

export async function bakePost(source: string, options: PostOptions): Promise<Baked> {
  const baked: Baked = { text: source, pictures: 0, values: 0, faults: [] };
  if (!/ten-steps/i.test(source)) return baked;
  const { isMarkdown, picturesOnly } = options;
  const markup = markupOf(source, isMarkdown);
  const tags = tagsIn(markup, options.language);
  const changes: edits.Edit[] = [];
  /** Those that are sound. */
  const figures = new Map<Tag, Figure>();

  const report = (at: number, error: unknown): unknown =>
    baked.faults.push({ line: source.slice(0, at).split(/\r\n?|\n/).length, problem: problemOf(error) });

  async function each(names: string[], bake: (tag: edits.ClosedTag) => unknown): Promise<void> {
    for (const tag of tags.filter(({ name }) => names.includes(name))) {
      try {
        if (!tag.close) throw refuse("BakeUnclosed", tag.name);
        await bake(tag as edits.ClosedTag);
      } catch (error) {
        report(tag.open.startOffset, error);
      }
    }
  }

  async function bakeFigure(tag: edits.ClosedTag): Promise<void> {
    const figure = new Figure(tag);
    if (tag.hasOwnFallback && tag.baked.length === 0 && !picturesOnly) await figure.check();
    else {
      const picture = await figure.picture(picturesOnly);
      const image = edits.imageAttributes(await options.keep(picture.file), picture);
      const caption = figure.caption && captionMarkup(figure.caption);
      const isBlock = markup.blocks.includes(tag.open.startOffset);
      if (picturesOnly) changes.push(edits.putPictureInstead(tag, isBlock, image, caption));
      else changes.push(...edits.putPictureInside(source, tag, image, caption));
      baked.pictures++;
    }
    figures.set(tag, figure);
  }

  async function bakePhrase(tag: edits.ClosedTag): Promise<void> {
    const { for: id = "", name = "" } = tag.attributes;
    const target = id && tags.find((each) => each.name === "ten-steps" && each.attributes.id === id);
    if (!target) throw refuse("BakeNoFigure", id);
    if (picturesOnly) changes.push(...edits.unwrap(source, tag, isMarkdown));
    const figure = figures.get(target);
    if (tag.name === "ten-steps-cue") return figure?.checkCue(tag.attributes);
    const value = await figure?.value(name.trim());
    if (value === undefined) return;
    // Before the end tag's own change, which begins at the same place if the value is empty.
    changes.unshift(edits.fill(tag, value));
    baked.values++;
  }

  for (const at of markup.broken) report(at, refuse("BakeNotATag"));
  await each(["ten-steps"], bakeFigure);
  await each(["ten-steps-cue", "ten-steps-value"], bakePhrase);
  if (picturesOnly) await each(["script"], (tag) => changes.push(edits.remove(tag)));
  baked.faults.sort((one, other) => one.line - other.line);
  return { ...baked, text: edits.applied(source, changes) };
}
