import type { VNode } from "preact";
import { readText } from "../storage/files.js";

interface FilePickerProps {
  action: string;
  label: string;
  /** Gets the file's text, or the reason that it has none. */
  onOpen: (text: Promise<string>) => void;
}

export function FilePicker({ action, label, onOpen }: FilePickerProps): VNode {
  const open = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) onOpen(readText(file));
    // So that the same file can be chosen again once it has been mended.
    input.value = "";
  };
  return (
    <label class="button picker">
      {label}
      <input type="file" data-action={action} onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}
