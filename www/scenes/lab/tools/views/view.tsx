import { Failure } from "../../../../parts/controls/panel.js";
import { TableCard } from "../../../../parts/workbench/notes.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { ThreeViews } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

export const code: ToolCode<ThreeViews> = {
  make: ThreeViews,
  picture: () => import("./picture.js"),
  styles,
  needsGroup: true,

  panel(tool) {
    const { bench } = tool;
    const { session } = bench;
    const text = textOf(bench);
    const { value: pile, error } = tool.pile;
    const press = (dial: number): void => void bench.press(dial);
    return (
      <>
        <div class="cards">
          <TableCard
            counts={session.player.frame.made}
            columns={session.setup.columns}
            label={text.countsView}
            onPress={press}
          />
          {pile && (
            <TableCard
              counts={pile}
              label={text.pileView}
              shade={(chips) => `chips-${Math.min(4, Number(chips))}`}
              onPress={press}
            />
          )}
        </div>
        <Failure error={error} language={bench.host.language} />
        {/[RDL]/.test(session.setup.start) && <p class="say">{text.viewsFromStart}</p>}
      </>
    );
  },
  note: ({ bench }) => textOf(bench).viewsNote,
};
