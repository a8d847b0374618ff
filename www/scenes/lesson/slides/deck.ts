// A lesson as slides, in no format yet.
import { splitAtFormulas } from "../../../parts/formula/split.js";
import type { Language } from "../../../parts/language/language.js";
import { NOT_YET } from "../../../parts/picture/painter.js";
import { Sitting, type SittingOptions } from "../../../parts/picture/sitting.js";
import { filmOf } from "../../../parts/picture/take.js";
import { type Code, codeOf } from "../../../parts/qr/code.js";
import { publicSite } from "../../../parts/qr/site.js";
import { plainWord, readFlag } from "../../../parts/scene/attributes.js";
import { Facts } from "../../../parts/scene/facts.js";
import type { Catalogue } from "../../../parts/scene/kind.js";
import { areAlike, type Description } from "../../../parts/storage/description.js";
import { loadPart } from "../../../wasm/engine.js";
import { problemOf } from "../../../wasm/problem.js";
import { asShown, inLanguage, type Text } from "../format.js";
import { numberOf, type Page } from "../script.js";
import { lessonText, refuse } from "../strings.js";
import { taskLink } from "../task.js";
import { loadNotes, notesOf, type Taught } from "../taught.js";
import { slidesText } from "./strings.js";

/** Words and TeX by turns, starting and ending with words. The numbers are filled in. */
export type Prose = string[];

export interface Slide {
  /** Its step's number and chapter. */
  label: Prose;
  title: Prose;
  caption: Prose;
  notes: Prose;
  scene: Description;
  /** Whether it shows the scene playing, and not as it waits. */
  plays: boolean;
  code?: Code;
}

export interface Deck {
  title: Prose;
  language: Language;
  scenes: Catalogue;
  slides: Slide[];
}

export type Watch = Pick<SittingOptions, "signal" | "onProgress">;

/** Neither XML nor TeX can hold these. */
const UNWRITABLE = /[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu;

function proseOf(text: string, fill: (words: string) => string = String): Prose {
  return splitAtFormulas(text.replaceAll("\r\n", "\n").replace(UNWRITABLE, " ")).map((piece, index) =>
    index % 2 ? piece : fill(piece.replaceAll("\\$", "$")),
  );
}

/** Whether Play would show more than the picture does already. */
async function holdsBack(sitting: Sitting): Promise<boolean> {
  const shown = (): Promise<string> =>
    sitting.paint(() => JSON.stringify(sitting.painter.still(sitting.scene, 0)));
  const waiting = await shown();
  const film = await filmOf(sitting);
  film?.seek(film.steps);
  return film !== undefined && (await shown()) !== waiting;
}

/** A step that waits for Play is a question. What it then plays is the answer, unless the next step plays that. */
async function slidesOf(
  lesson: Taught,
  step: Page,
  index: number,
  options: SittingOptions,
): Promise<Slide[]> {
  const { host, script } = lesson;
  const { language } = options;
  const scene = asShown(step.scene);
  const sitting = new Sitting(host.scenes, options);
  let facts: Facts | undefined;
  try {
    await sitting.open(scene);
    const autoplays = readFlag("autoplay", scene.autoplay);
    const known = new Facts(sitting.scene, () => sitting.scene.host.redraw());
    facts = known;
    const read = (text?: Text): Promise<Prose> =>
      sitting.paint(() => {
        const prose = proseOf(inLanguage(text, language), (words) => known.fill(words));
        if (known.isWaiting) throw NOT_YET;
        return prose;
      });
    const chapter = inLanguage(step.chapter, language);
    const name = step.optional && chapter ? lessonText[language].optional(chapter) : chapter;
    const label = `${numberOf(script, index)}${name && ` · ${name}`}`;
    const site = publicSite(host);
    const caption = [sitting.painter.question?.(sitting.scene), inLanguage(step.caption, language)];
    const slide = {
      label: await read(label),
      title: await read(step.title),
      caption: await read(caption.filter(Boolean).join("\n")),
      notes: await read(notesOf(lesson, step)),
      code: site ? codeOf(taskLink(step.scene, host.scenes.kinds, site)) : undefined,
      scene,
    };
    const isHidden = plainWord(scene.show ?? "") === "challenge";
    if (!isHidden && autoplays) return [{ ...slide, plays: (await filmOf(sitting)) !== undefined }];
    if (!isHidden && !(await holdsBack(sitting))) return [{ ...slide, plays: false }];
    const answer = { ...scene, ...(isHidden && { show: "inverse" }), autoplay: "true" };
    const next = script.steps[index + 1];
    if (next && areAlike(asShown(next.scene), answer)) return [{ ...slide, plays: false }];
    return [
      { ...slide, plays: false },
      {
        ...slide,
        label: await read(`${label} · ${slidesText[language].answer}`),
        scene: answer,
        plays: true,
      },
    ];
  } finally {
    facts?.stop();
    sitting.close();
  }
}

export async function deckOf(lesson: Taught, { signal }: Watch): Promise<Deck> {
  const { host, script } = lesson;
  const { language, scenes } = host;
  await Promise.all([loadNotes(lesson), loadPart("pictures")]);
  const slides: Slide[] = [];
  for (const [index, step] of script.steps.entries()) {
    await breathe(signal);
    try {
      slides.push(...(await slidesOf(lesson, step, index, { language, theme: "light", signal })));
    } catch (error) {
      signal?.throwIfAborted();
      throw refuse("InStep", index + 1, problemOf(error));
    }
  }
  return { title: proseOf(inLanguage(script.title, language)), language, scenes, slides };
}

async function breathe(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

/** Works on each slide in turn, with the options for its picture. The progress is that of the whole deck. */
export async function forEachSlide(
  { slides, language }: Deck,
  { signal, onProgress }: Watch,
  work: (slide: Slide, options: SittingOptions, index: number) => Promise<void>,
): Promise<void> {
  for (const [index, slide] of slides.entries()) {
    const tell = (share: number): void => onProgress?.((index + share) / slides.length);
    tell(0);
    await breathe(signal);
    await work(slide, { language, theme: "light", signal, onProgress: tell }, index);
  }
}
