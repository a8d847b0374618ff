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
      />
      <Button action={action} look="small" onPress={onSubmit}>
        {verb}
      </Button>
    </form>
  );
}
