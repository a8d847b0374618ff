// What `import "ten-steps/pictures"` gives in Node: any scene's picture, with no browser.
import { Canvas } from "@napi-rs/canvas";
import type { PictureFormat, PictureOptions } from "../element/api.js";
import { pickLanguage } from "../parts/language/language.js";
import { readFlag } from "../parts/scene/attributes.js";
import { pictureOf } from "../share/picture.js";
import "./sources.js";

// The engine has text drawn on one of these, in the machine's own fonts.
Reflect.set(globalThis, "OffscreenCanvas", globalThis.OffscreenCanvas ?? Canvas);

/** The picture of the tag with these attributes. */
export function picture(
  attributes: Record<string, string>,
  format: PictureFormat,
  options: PictureOptions = {},
): Promise<{ file: Blob; alt: string; width: number; height: number }> {
  const { lang, theme, autoplay } = attributes;
  return pictureOf(attributes, format, {
    language: pickLanguage([lang ?? ""]),
    theme: theme === "dark" ? theme : "light",
    atEnd: readFlag("autoplay", autoplay),
    ...options,
  });
}
