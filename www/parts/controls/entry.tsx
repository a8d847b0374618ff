import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.js";

interface EntryProps {
  action: string;
  label: string;
  placeholder?: string;
  value: string;
  /** What the button says. */
  verb: string;
  onEdit: (value: string) => void;
  onSubmit: () => void;
  /** What stands before the box. */
  children?: ComponentChildren;
}

/** A browser would drop the line ends or make them spaces, and rows would run together. */
function oneLine(text: string): string {
  return text
    .split(/[\r\n]+/)
    .filter(Boolean)
    .join("; ");
}

/** One line to type, and the button that Enter also presses. */
export function Entry({
  action,
  label,
  placeholder,
  value,
  verb,
  onEdit,
  onSubmit,
  children,
}: EntryProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  const paste = (input: HTMLInputElement, event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (oneLine(pasted) === pasted) return;
    event.preventDefault();
    input.setRangeText(oneLine(pasted), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    onEdit(input.value);
  };
  return (
    <form class="entry" onSubmit={submit}>
      {children}
      <input
        type="text"
        aria-label={label}
        placeholder={placeholder}
        value={oneLine(value)}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => onEdit(event.currentTarget.value)}
        onPaste={(event) => paste(event.currentTarget, event)}
      />
      <Button action={action} look="small" onPress={onSubmit}>
        {verb}
      </Button>
    </form>
  );
}
