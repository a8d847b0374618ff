import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.js";

interface EntryProps {
  action: string;
  label: string;
  value: string;
  /** What the button says. */
  verb: string;
  onEdit: (value: string) => void;
  onSubmit: () => void;
  /** What stands before the box. */
  children?: ComponentChildren;
}

/** One line to type, and the button that Enter also presses. */
export function Entry({ action, label, value, verb, onEdit, onSubmit, children }: EntryProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  // A browser would turn pasted line ends into spaces, and rows would run together.
  const pasteLines = (input: HTMLInputElement, event: ClipboardEvent): void => {
    const lines =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/[\r\n]+/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    input.setRangeText(lines.join("; "), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    onEdit(input.value);
  };
  return (
    <form class="entry" onSubmit={submit}>
      {children}
      <input
        type="text"
        aria-label={label}
        value={value}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => onEdit(event.currentTarget.value)}
        onPaste={(event) => pasteLines(event.currentTarget, event)}
      />
      <Button action={action} look="small" onPress={onSubmit}>
        {verb}
      </Button>
    </form>
  );
}
