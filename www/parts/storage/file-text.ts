import { type FileKind, refuse } from "./file-strings.js";
import { checkLength, LONGEST_WRITTEN } from "./limit.js";

/** How binary files begin, in hexadecimal: PNG, JPEG, GIF, TIFF, WebP, HEIC and AVIF; PDF; zip, old Office and gzip. */
const SIGNATURES: [FileKind, RegExp][] = [
  [
    "picture",
    /^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|52494646.{8}57454250|.{8}66747970(6865|6d69|6176))/,
  ],
  ["pdf", /^255044462d/],
  ["archive", /^(504b0304|d0cf11e0|1f8b)/],
];

async function openingOf(file: Blob): Promise<string> {
  const opening = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return Array.from(opening, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A file as UTF-8, or as the UTF-16 that a byte order mark announces, with a mark for each byte that is neither. */
export async function readAnyText(file: Blob, longest = LONGEST_WRITTEN): Promise<string> {
  const digits = await openingOf(file);
  const [kind] = SIGNATURES.find(([, signature]) => signature.test(digits)) ?? [];
  if (kind) throw refuse("NotTextFile", kind);
  checkLength(file.size, longest);
  const reader = new FileReader();
  reader.readAsText(file, "utf-8");
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw refuse("NotUnicode");
  return String(reader.result);
}

/** The same, unless any of it is not text. Its reader holds it to its own limit. */
export async function readText(file: Blob, longest?: number): Promise<string> {
  const text = await readAnyText(file, longest);
  // UTF-16 without its mark is text all the same, and has a zero in every other byte.
  if (text.includes("\0") && !/^((?!00)..00){2}|^(00(?!00)..){2}/.test(await openingOf(file)))
    throw refuse("NotTextFile", "binary");
  // The reader marks what it cannot decode, which changes the length. A mark that was typed does not.
  const isDamaged = text.includes("\ufffd") && new Blob([text]).size !== file.size;
  if (isDamaged || text.includes("\0")) throw refuse("NotUnicode");
  return text;
}
