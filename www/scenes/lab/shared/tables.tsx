import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { moveFocus } from "../../../parts/board/board.js";
import { nameOf } from "../../../parts/board/geometry.js";
import type { Workbench } from "../../../parts/workbench/tool.js";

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

interface DialTableProps {
  bench: Workbench;
  label: string;
  cells: readonly { text: ComponentChildren; shade: string }[];
  digits: number;
}

/** A table whose cells are the dials' buttons. */
export function DialTable({ bench, label, cells, digits }: DialTableProps): VNode {
  const { host, session } = bench;
  const { setup } = session;
  const [focused, setFocused] = useState(0);
  return (
    <fieldset
      class="dial-table"
      aria-label={label}
      style={{ "--columns": setup.columns, "--digits": digits }}
      onKeyDown={(event) => host.hasArrowKeys && moveFocus(event, setup, focused)}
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
          onClick={() => host.marker?.(nameOf(setup, dial)) ?? bench.press(dial)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
