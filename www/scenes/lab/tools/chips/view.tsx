import { Button } from "../../../../parts/controls/button.js";
import { Stat } from "../../../../parts/controls/figures.js";
import { grouped } from "../../../../parts/language/language.js";
import { total } from "../../../../parts/workbench/clicks.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { Chips } from "./state.js";
import { textOf } from "./strings.js";

export const code: ToolCode<Chips> = {
  make: Chips,
  picture: () => import("./picture.js"),

  panel(tool) {
    const { bench, shown, state } = tool;
    const text = textOf(bench);
    const [made, all, left] = [total(shown.turned), total(shown.odometer), total(shown.waiting)];
    const isDone = total(state.waiting) === 0;
    return (
      <>
        <div class="stats">
          <Stat label={text.notches(all)} good={all > 0 && left === 0}>
            {grouped(made)} / {grouped(all)}
          </Stat>
          <Stat label={text.chipsOnBoard(left)}>{grouped(left)}</Stat>
        </div>
        <div class="row">
          <Button action="any-chip" disabled={isDone} onPress={() => tool.moveAny()}>
            {text.anyChip}
          </Button>
          <Button
            action="all-chips"
            look="primary"
            starts
            disabled={all === 0}
            onPress={() => (isDone ? tool.dropAgain() : tool.moveAll())}
          >
            {isDone ? text.dropAgain : text.allChips}
          </Button>
        </div>
      </>
    );
  },
  note({ bench, shown }) {
    const text = textOf(bench);
    if (total(shown.odometer) === 0) return text.dropSome;
    return total(shown.waiting) === 0 ? text.allFull : text.chipsNote;
  },
};
