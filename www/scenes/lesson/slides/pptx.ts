// PowerPoint. Lengths are in inches, and type in points.
import PptxGenJS from "pptxgenjs";
import { type Run, runsOf } from "../../../parts/formula/runs.js";
import { takePicture } from "../../../parts/picture/take.js";
import { type Code, pathOf } from "../../../parts/qr/code.js";
import { base64Of } from "../../../parts/storage/packing.js";
import { joiningText } from "../joining.js";
import { type Deck, forEachSlide, type Prose, type Slide, type Watch } from "./deck.js";
import { pictureOfFormula, type Raster } from "./formula-picture.js";
import { mended } from "./mending.js";

type Box = { x: number; y: number; w: number; h: number };

const [PAPER, INK, ACCENT] = ["F6F2EA", "1D2733", "14665C"];
const LABEL: Box = { x: 0.5, y: 0.25, w: 12.3, h: 0.4 };
const TITLE: Box = { x: 0.5, y: 0.6, w: 12.3, h: 0.9 };
const PICTURE: Box = { x: 0.4, y: 1.6, w: 7.9, h: 5.6 };
const CAPTION: Box = { x: 8.5, y: 1.7, w: 4.4, h: 5.4 };
const CODE: Box = { x: 11.05, y: 5.35, w: 1.85, h: 1.85 };
const CAPTION_SIZES = [24, 22, 20, 18, 16, 14, 12, 10, 8];
const LINE = 1.25 / 72;
const [GIF_SIDE, STILL_SIDE] = [900, 1400];
/** Time to talk about a demonstration's end, before it plays again. */
const REST_SECONDS = 10;
const PUNCTUATION = /^\s*([,.;:，。；：、]?)\s*/;

/** What is not TeX is left as it was typed. */
function runsIn(prose: Prose): (Run & { isFormula?: boolean })[] {
  return prose.flatMap((text, index) =>
    index % 2
      ? (runsOf(text)?.map((run) => ({ ...run, isFormula: true })) ?? { text: `$${text}$` })
      : { text },
  );
}

function flat(prose: Prose): string {
  const marks = { sub: "_", sup: "^" };
  return runsIn(prose)
    .map(({ text, script }, index, runs) =>
      script && script !== runs[index - 1]?.script ? marks[script] + text : text,
    )
    .join("");
}

function textOf(prose: Prose, lang: string, more: PptxGenJS.TextPropsOptions = {}): PptxGenJS.TextProps[] {
  const runs = runsIn(prose).flatMap(({ text, isItalic, script, isFormula }) =>
    text.split("\n").map((line, index, lines) => ({
      text: line,
      options: {
        ...{ lang, italic: isItalic, subscript: script === "sub", superscript: script === "sup", ...more },
        ...(isFormula && { fontFace: "Cambria Math" }),
        breakLine: index < lines.length - 1,
      },
    })),
  );
  return runs.filter(({ text, options }) => text || options.breakLine);
}

/** PowerPoint shrinks text only once it is edited, so the lines are counted here, generously. */
function heightOf(prose: Prose, size: number, width: number): number {
  const ems = (line: string): number => [...line].reduce((sum, it) => sum + (it > "\u2e7f" ? 1.03 : 0.56), 0);
  const lines = flat(prose)
    .split("\n")
    .map((line) => Math.max(1, Math.ceil((ems(line) * size) / 72 / width)));
  return lines.reduce((sum, count) => sum + count) * size * LINE;
}

/** The caption, cut at each formula that looks right only as a picture. That takes the stop after it along. */
async function blocksOf(caption: Prose): Promise<(Prose | (Raster & { tex: string }))[]> {
  const blocks: Awaited<ReturnType<typeof blocksOf>> = [[]];
  const pieces = [...caption];
  for (const [index, tex] of pieces.entries()) {
    const isDisplayed = index % 2 === 1 && (runsOf(tex)?.some((run) => run.isMakeshift) ?? true);
    const [lead = "", stop = ""] = PUNCTUATION.exec(pieces[index + 1] ?? "") ?? [];
    const picture = isDisplayed && (await pictureOfFormula(tex, stop, `#${INK}`).catch(() => undefined));
    if (picture) {
      blocks.push({ ...picture, tex }, []);
      pieces[index + 1] = pieces[index + 1]?.slice(lead.length) ?? "";
    } else (blocks.at(-1) as Prose).push(tex);
  }
  return blocks.filter((block) => !Array.isArray(block) || block.join("").trim());
}

async function addCaption(page: PptxGenJS.Slide, { caption, code }: Slide, lang: string): Promise<void> {
  const blocks = await blocksOf(caption);
  const scaleOf = ({ width }: Raster, size: number): number => Math.min(size / 72, CAPTION.w / width);
  const heights = (size: number): number[] =>
    blocks.map(
      (it) => (Array.isArray(it) ? heightOf(it, size, CAPTION.w) : it.height * scaleOf(it, size)) + 0.05,
    );
  const room = code ? CODE.y - CAPTION.y : CAPTION.h;
  const fontSize = CAPTION_SIZES.find((size) => heights(size).reduce((sum, it) => sum + it, 0) <= room) ?? 8;
  let { y } = CAPTION;
  for (const [index, block] of blocks.entries()) {
    const h = heights(fontSize)[index] ?? 0;
    if (!Array.isArray(block)) {
      const scale = scaleOf(block, fontSize);
      const w = block.width * scale;
      page.addImage({
        data: block.data,
        altText: block.tex,
        x: CAPTION.x + (CAPTION.w - w) / 2,
        y,
        w,
        h: block.height * scale,
      });
    } else {
      const box = { ...CAPTION, y, h: blocks.length === 1 ? room : h };
      page.addText(textOf(block, lang), {
        ...box,
        fontSize,
        color: INK,
        valign: "top",
        margin: 0,
        isTextBox: true,
      });
    }
    y += h;
  }
}

function pictureOfCode(code: Code): string {
  const MODULE = 8;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: code.side * MODULE,
    height: code.side * MODULE,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(MODULE, MODULE);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, code.side, code.side);
  pen.fillStyle = "#000";
  pen.fill(new Path2D(pathOf(code)));
  return canvas.toDataURL();
}

export async function write(deck: Deck, watch: Watch): Promise<Uint8Array> {
  const file = new PptxGenJS();
  const lang = deck.language === "zh" ? "zh-CN" : "en-GB";
  Object.assign(file, {
    layout: "LAYOUT_WIDE",
    title: flat(deck.title),
    author: "",
    company: "",
    subject: "",
  });
  file.theme = { headFontFace: "Georgia", bodyFontFace: "Calibri" };
  const master = (title: string, box: Box, fontSize: number, align: "left" | "center"): void =>
    file.defineSlideMaster({
      title,
      background: { color: PAPER },
      objects: [
        {
          placeholder: {
            options: {
              name: "title",
              type: "title",
              ...box,
              fontSize,
              bold: true,
              color: INK,
              align,
              valign: "middle",
              margin: 0,
            },
            text: "",
          },
        },
      ],
    });
  master("Cover", { ...TITLE, y: 2.4, h: 2.4 }, 48, "center");
  master("Step", TITLE, 36, "left");
  if (flat(deck.title))
    file.addSlide({ masterName: "Cover" }).addText(textOf(deck.title, lang), { placeholder: "title" });

  await forEachSlide(deck, watch, async (slide, options) => {
    const { label, title, notes, scene, plays, code } = slide;
    const page = file.addSlide({ masterName: "Step" });
    const fontSize = [36, 28, 22, 16].find((size) => heightOf(title, 1.1 * size, TITLE.w) <= TITLE.h) ?? 12;
    page.addText(textOf(title, lang, { fontSize }), { placeholder: "title" });
    page.addText(textOf(label, lang), {
      ...LABEL,
      fontSize: 16,
      bold: true,
      color: ACCENT,
      margin: 0,
      isTextBox: true,
    });
    const picture = await takePicture(deck.scenes, scene, plays ? "gif" : "png", {
      ...options,
      rest: REST_SECONDS,
      about: plays ? GIF_SIDE : STILL_SIDE,
    });
    const scale = Math.min(PICTURE.w / picture.width, PICTURE.h / picture.height);
    const [w, h] = [picture.width * scale, picture.height * scale];
    const data = `${picture.file.type};base64,${base64Of(new Uint8Array(await picture.file.arrayBuffer()))}`;
    page.addImage({
      data,
      altText: picture.alt,
      x: PICTURE.x + (PICTURE.w - w) / 2,
      y: PICTURE.y + (PICTURE.h - h) / 2,
      w,
      h,
    });
    await addCaption(page, slide, lang);
    if (code)
      page.addImage({ data: pictureOfCode(code), altText: joiningText[deck.language].title, ...CODE });
    if (flat(notes)) page.addNotes(flat(notes));
  });
  return mended((await file.write({ outputType: "uint8array" })) as Uint8Array);
}
