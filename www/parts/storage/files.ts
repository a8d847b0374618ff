import { checkLength } from "./limit.js";
import { refuse } from "./strings.js";

export interface MadeFile {
  name: string;
  type: string;
  contents: string | Uint8Array;
}

/** Starts a download, and gives the file back for `HandedFile`, since there is no telling whether it was refused. */
export function download(name: string, type: string, contents: string | Uint8Array): MadeFile {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  return { name, type, contents };
}

/** A file's text, in UTF-8 or in the UTF-16 that Windows programs write. */
export async function readText(file: Blob): Promise<string> {
  checkLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refuse("NotUnicode");
  }
}
