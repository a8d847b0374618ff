import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language, Translated } from "../language/language.js";
import { readText } from "../storage/file-text.js";
import { Button } from "./button.js";

const pickerText: Translated<{ paste: string; box: string }> = {
  en: { paste: "Paste", box: "Paste the file’s text here" },
  zh: { paste: "粘贴", box: "把文件的内容粘贴到这里" },
};

interface FilePickerProps {
  action: string;
  label: string;
  /** For a file with a limit of its own. */
  read?: (file: Blob) => Promise<string>;
  /** Gets the file's text, or the reason that it has none. */
  onOpen: (text: Promise<string>) => void;
}

export function FilePicker({ action, label, read = readText, onOpen }: FilePickerProps): VNode {
  const open = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) onOpen(read(file));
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

/** The way in for a file that had to be copied as text. */
export function FilePaster({
  action,
  language,
  onOpen,
}: Omit<FilePickerProps, "label" | "read"> & { language: Language }): VNode {
  const text = pickerText[language];
  const [isOpen, setOpen] = useState(false);
  const take = (pasted: string): void => {
    setOpen(false);
    onOpen(Promise.resolve(pasted));
  };
  return isOpen ? (
    <textarea
      rows={1}
      aria-label={text.box}
      placeholder={text.box}
      ref={(box) => box?.focus()}
      onInput={({ currentTarget }) => take(currentTarget.value)}
    />
  ) : (
    <Button action={action} look="small" onPress={() => setOpen(true)}>
      {text.paste}
    </Button>
  );
}
