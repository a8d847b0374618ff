// What PptxGenJS writes against the schema, which PowerPoint may offer to repair.
import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";

/** It repeats a paragraph's properties before each run. */
const LATER_PROPERTIES = /(<\/a:r>)<a:pPr\b[^>]*?(\/>|>.*?<\/a:pPr>)/g;
const LISTED_PART = /<Override PartName="\/([^"]*)"[^>]*>/g;
const NEXT_PARAGRAPH = "</a:t></a:r></a:p><a:p><a:r><a:t>";

export function mended(deck: Uint8Array): Uint8Array {
  const files = unzipSync(deck);
  const mend = (xml: string): string =>
    xml
      .replace(LATER_PROPERTIES, "$1")
      // Readers know a title by having no number.
      .replace(/<p:ph\s+idx="\d+"(?=\s+type="title")/g, "<p:ph")
      // It lists a master for every slide.
      .replace(LISTED_PART, (entry, name) => (name in files ? entry : ""))
      // It leaves all the lines of a note in one run.
      .replace(/<a:t>[^<]*/g, (run) => run.replace(/\r?\n/g, NEXT_PARAGRAPH));
  const entries: Zippable = {};
  for (const [name, bytes] of Object.entries(files))
    if (!name.endsWith("/"))
      entries[name] = name.endsWith(".xml") ? strToU8(mend(strFromU8(bytes))) : [bytes, { level: 1 }];
  return zipSync(entries);
}
