import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { dialAfterKey } from "../../../parts/board/board.js";
import { nameOf } from "../../../parts/board/geometry.js";
import { Button } from "../../../parts/controls/button.js";
import type { Lab } from "../state.js";
import { type PictureText, pictureText } from "./strings.js";

export const textOf = (lab: Lab): PictureText => pictureText[lab.host.language];

export const withMinus = (count: number | string): string => String(count).replace("-", "−");

/** One entry a dial, as rows. */
export function inRows<T>({ session }: Lab, entries: readonly T[]): T[][] {
  const { rows, columns } = session.setup;
  return Array.from({ length: rows }, (_, row) => entries.slice(row * columns, (row + 1) * columns));
}

/** The room of the board, for something else of these proportions. */
export function Stage({
  across,
  high,
  children,
}: {
  across: number;
  high: number;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="stage" style={{ "--across": across, "--high": high }}>
      <div class="board">{children}</div>
    </div>
  );
}

/** Says that a picture cannot be drawn of this board, and offers some that it can. */
export function TooLarge({ lab, limit, sizes }: { lab: Lab; limit: string; sizes: string[] }): VNode {
  return (
    <>
      <p class="say">{textOf(lab).tooLarge(limit)}</p>
      <Sizes lab={lab} sizes={sizes} />
    </>
  );
}

export function Sizes({ lab, sizes }: { lab: Lab; sizes: string[] }): VNode {
  return (
    <div class="row">
      {sizes.map((size) => (
        <Button
          key={size}
          action={`size-${size}`}
          pressed={size === lab.session.setup.size}
          onPress={() => lab.replace({ show: lab.toolName, size })}
        >
          {size.replace("x", "×")}
        </Button>
      ))}
    </div>
  );
}

interface DialTableProps {
  lab: Lab;
  label: string;
  cells: readonly { text: ComponentChildren; shade: string }[];
  digits: number;
}

/** A table whose cells are the dials' buttons. */
export function DialTable({ lab, label, cells, digits }: DialTableProps): VNode {
  const { host, session } = lab;
  const { setup } = session;
  const [focused, setFocused] = useState(0);
  const moveFocus = (event: KeyboardEvent): void => {
    const next = host.hasArrowKeys ? dialAfterKey(setup, focused, event.key) : undefined;
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as Element).querySelectorAll("button")[next]?.focus();
  };
  return (
    <fieldset
      class="dial-table"
      aria-label={label}
      style={{ "--columns": setup.columns, "--digits": digits }}
      onKeyDown={moveFocus}
    >
      {cells.map(({ text, shade }, dial) => (
        <button
          key={dial}
          type="button"
          class={host.highlighted.includes(nameOf(setup, dial)) ? `${shade} lit` : shade}
          data-dial={nameOf(setup, dial)}
          title={nameOf(setup, dial)}
          tabIndex={dial === focused % cells.length ? 0 : -1}
          onFocus={() => setFocused(dial)}
          onClick={() => host.marker?.(nameOf(setup, dial)) ?? lab.press(dial)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function shadeOf(count: number | string): string {
  return Number(count) < 0 ? "owing" : Number(count) >= 4 ? "high" : Number(count) > 0 ? "some" : "zero";
}
