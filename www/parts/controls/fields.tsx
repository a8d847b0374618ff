import type { VNode } from "preact";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onEdit: (value: Value) => void;
}

export function SelectField<Value extends string>({
  label,
  value,
  onEdit,
  action,
  options,
}: FieldProps<Value> & { action?: string; options: (readonly [value: Value, name: string])[] }): VNode {
  return (
    <label class="field">
      {label}
      <select
        data-action={action}
        value={value}
        onChange={(event) => onEdit(event.currentTarget.value as Value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function LineField({ label, value, onEdit }: FieldProps<string>): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        spellcheck={false}
        onInput={(event) => onEdit(event.currentTarget.value)}
      />
    </label>
  );
}

interface PasteFieldProps extends FieldProps<string> {
  rows?: number;
  placeholder?: string;
  /** Hears of the text when the box is left. */
  onDone?: (value: string) => void;
}

/** Several lines for the engine's parser. */
export function PasteField({ label, value, onEdit, onDone, rows = 2, placeholder }: PasteFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <textarea
        rows={rows}
        spellcheck={false}
        autocapitalize="off"
        value={value}
        placeholder={placeholder}
        onInput={(event) => onEdit(event.currentTarget.value)}
        onChange={(event) => onDone?.(event.currentTarget.value)}
      />
    </label>
  );
}

export function Tick({ label, value, onEdit }: FieldProps<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onEdit(event.currentTarget.checked)} />{" "}
      {label}
    </label>
  );
}
