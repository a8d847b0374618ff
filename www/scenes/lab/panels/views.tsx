import type { VNode } from "preact";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned } from "../../../parts/controls/figures.js";
import { Failure } from "../../../parts/controls/panel.js";
import type { ThreeViews } from "../tools/views.js";
import { CycleNote } from "./parts.js";

export function viewsPanel(tool: ThreeViews): VNode {
  const { lab } = tool;
  const { text, session } = lab;
  if (!lab.acyclic) return <CycleNote lab={lab} />;
  const { value: pile, error } = tool.pile;
  const press = (dial: number): void => void lab.press(dial);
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
      <Failure error={error} language={lab.host.language} />
      {/[RDL]/.test(session.setup.start) && <p class="say">{text.viewsFromStart}</p>}
      {!lab.presenting && <p class="say">{text.viewsNote}</p>}
    </>
  );
}
