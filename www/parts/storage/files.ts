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
