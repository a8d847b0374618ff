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

/** A file's text: UTF-8, or the UTF-16 that a byte order mark announces. */
export async function readText(file: Blob): Promise<string> {
  checkLength(file.size);
  const reader = new FileReader();
  reader.readAsText(file, "utf-8");
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const text = String(reader.result);
  // The reader marks what it cannot decode, which changes the length. A mark that was typed does not.
  const isDamaged = text.includes("\ufffd") && new Blob([text]).size !== file.size;
  if (reader.error || isDamaged || text.includes("\0")) throw refuse("NotUnicode");
  return text;
}
