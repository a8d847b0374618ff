import type { VNode } from "preact";
import { CountTable } from "../../../../parts/controls/count-table.js";
import { Captioned } from "../../../../parts/controls/figures.js";
import { Failure } from "../../../../parts/controls/panel.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { ThreeViews } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

function panel(tool: ThreeViews): VNode {
  const { bench } = tool;
  const { session } = bench;
  const text = textOf(bench);
  const { value: pile, error } = tool.pile;
  const press = (dial: number): void => void bench.press(dial);
  return (
    <>
      <div class="cards">
        <Captioned caption={text.countsView}>
          <CountTable
            counts={session.player.frame.made}
            columns={session.setup.columns}
            label={text.countsView}
            onPress={press}
          />
        </Captioned>
        {pile && (
          <Captioned caption={text.pileView}>
            <CountTable
              counts={pile}
              label={text.pileView}
              shade={(chips) => `chips-${Math.min(4, Number(chips))}`}
              onPress={press}
            />
          </Captioned>
        )}
      </div>
      <Failure error={error} language={bench.host.language} />
      {/[RDL]/.test(session.setup.start) && <p class="say">{text.viewsFromStart}</p>}
    </>
  );
}

export const code: ToolCode<ThreeViews> = {
  make: ThreeViews,
  styles,
  needsGroup: true,
  panel,
  more: ({ bench }) => <p class="say">{textOf(bench).viewsNote}</p>,
};
