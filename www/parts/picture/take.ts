// From a description to a file. Previews, exports, slides and fallbacks all come through here.
import { engine, loadPart, type Moment, type Picture, type Style, type Subject } from "../../wasm/engine.js";
import { errorOf } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";
import type { InputOf } from "../../wasm/tasks.js";
import { readChoice } from "../scene/attributes.js";
import type { Catalogue } from "../scene/kind.js";
import type { Description } from "../storage/description.js";
import type { Film } from "./painter.js";
import { Sitting, type SittingOptions } from "./sitting.js";

const TYPES = { svg: "image/svg+xml", png: "image/png", gif: "image/gif", tikz: "application/x-tex" };

export type Format = keyof typeof TYPES;

export interface TakeOptions extends SittingOptions {
  /** In pixels. */
  width?: number;
  /** The longer side, where no width is given. */
  longer?: number;
  /** Roughly that, so that a sandpile keeps whole pixels to a cell. */
  about?: number;
  /** `false` leaves out the paper. */
  background?: boolean;
  /** Whether a still shows all that the scene plays, as stills with arrows between them. */
  strip?: boolean;
  /** Whether a still is the frame on which its GIF ends. */
  isLastFrame?: boolean;
  /** The seconds that a GIF rests at its end, in place of two. */
  rest?: number;
}

export interface Taken {
  file: Blob;
  alt: string;
  /** In pixels. TikZ has that shape. */
  width: number;
  height: number;
}

/** How long frames may be gathered before the page gets a turn. */
const SLICE_MILLISECONDS = 12;

export const subjectOf = (still: Picture | Subject): Subject =>
  "heights" in still || "picture" in still ? still : { picture: still };

/** In pixels, unless that is left to the engine. A sandpile gets a whole number of them to a cell. */
function usualSide(still: Subject, format: Format, isStrip: boolean, about?: number): number | undefined {
  if (format === "tikz") return undefined;
  if ("picture" in still) return about ?? (format === "gif" ? 720 : isStrip ? 2000 : undefined);
  const side = Math.sqrt(still.heights.cells.length);
  return side * Math.max(1, Math.floor((about ?? (format === "gif" ? 520 : 1000)) / side));
}

export async function takePicture(
  scenes: Catalogue,
  description: Description,
  asked: Format,
  options: TakeOptions,
): Promise<Taken> {
  const format = readChoice("format", String(asked), Object.keys(TYPES) as Format[]);
  const { width, theme, background = true, strip } = options;
  if (width !== undefined && !Number.isInteger(width))
    throw errorOf({ code: "NotWhole", details: [String(width)], field: "width" });
  const sitting = new Sitting(scenes, options);
  try {
    await Promise.all([sitting.open(description), loadPart("pictures")]);
    const { painter, scene } = sitting;
    const still = await sitting.paint(() => subjectOf(painter.still(scene, 0)));
    const title = painter.alt(scene);
    const isStrip = format !== "gif" && Boolean(strip);
    const film =
      format === "gif" || strip || options.isLastFrame ? await filmOf(sitting, isStrip) : undefined;
    const usual = usualSide(still, format, isStrip && film !== undefined, options.about);
    const style: Style = {
      ...{ width, longer: options.longer ?? usual, title },
      ...{ dark: theme === "dark", transparent: !background },
    };
    const moments =
      film && format === "gif" && engine.pictures.moments(film.steps, film.pace, !!film.comesBack);
    const frames = moments
      ? await framesOf(sitting, film, moments)
      : [{ subject: film ? await (strip ? stripOf : lastFrame)(sitting, film) : still, delay: 0 }];
    if (options.rest) (frames.at(-1) as Frame).delay = 100 * options.rest;
    const { subject } = frames[0] as Frame;
    const [across = 0, down = 0] = engine.pictures.pixels(subject, style);
    const contents =
      format === "svg" || format === "tikz"
        ? engine.pictures[format](subject, style)
        : await encoded({ frames, style, format }, options);
    return { file: new Blob([contents], { type: TYPES[format] }), alt: title, width: across, height: down };
  } finally {
    sitting.close();
  }
}

/** Whether a GIF or a strip of it would show more than a still. */
export async function plays(
  scenes: Catalogue,
  description: Description,
  options: SittingOptions,
): Promise<boolean> {
  const sitting = new Sitting(scenes, options);
  try {
    await sitting.open(description);
    return (await filmOf(sitting)) !== undefined;
  } finally {
    sitting.close();
  }
}

export async function filmOf(sitting: Sitting, isStrip = false): Promise<Film | undefined> {
  const other = sitting.painter.played?.(sitting.description);
  if (other) await sitting.open(other);
  return sitting.paint(() => sitting.painter.film?.(sitting.scene, isStrip));
}

type Frame = InputOf<"encode">["frames"][number];

export function frameAt(sitting: Sitting, film: Film, position: number, laid: number): Promise<Subject> {
  film.seek(position);
  return sitting.paint(() => subjectOf(film.frame?.(laid) ?? sitting.painter.still(sitting.scene, laid)));
}

export const lastFrame = (sitting: Sitting, film: Film): Promise<Subject> =>
  frameAt(sitting, film, film.steps, film.comesBack ? 1 : 0);

async function framesOf(sitting: Sitting, film: Film, moments: Moment[]): Promise<Frame[]> {
  const frames: Frame[] = [];
  let shown = 0;
  let rested = performance.now();
  for (const { position, laid, delay } of moments) {
    const last = frames.at(-1);
    if (last && film.isStepwise && Math.floor(position) === shown) last.delay += delay;
    else frames.push({ subject: await frameAt(sitting, film, position, laid), delay });
    shown = Math.floor(position);
    if (performance.now() < rested + SLICE_MILLISECONDS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
  return frames;
}

async function stripOf(sitting: Sitting, film: Film): Promise<Subject> {
  const strip: [number, Picture][] = [];
  for (const stop of engine.pictures.stops(film.steps)) {
    const frame = await frameAt(sitting, film, stop, 0);
    // A large sandpile is a subject by itself.
    if (!("picture" in frame))
      throw errorOf({ code: "NotAChoice", details: ["true", "false"], field: "strip" });
    strip.push([stop, film.inStrip?.() ?? frame.picture]);
  }
  return { picture: { strip } };
}

export function encoded(input: InputOf<"encode">, { signal, onProgress }: SittingOptions): Promise<BlobPart> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const cancel = runOnce("encode", input, {
      news: onProgress,
      done: ({ value, error }) => (error ? reject(errorOf(error)) : resolve(value as BlobPart)),
    });
    signal?.addEventListener("abort", () => {
      cancel();
      reject(signal.reason);
    });
  });
}
