import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { CountTable } from "../../../../parts/controls/count-table.js";
import { Stat } from "../../../../parts/controls/figures.js";
import { grouped } from "../../../../parts/language/language.js";
import { Progress } from "../../../../parts/workbench/notes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { inverseOn } from "../../shared/identities.js";
import styles from "../../shared/law.css";
import { law } from "../../shared/law.js";
import { Scramble } from "../../shared/presets.js";
import { WayBack } from "./state.js";
import { textOf } from "./strings.js";

function panel({ bench, home, pick }: WayBack, controls?: ComponentChildren): VNode {
  const { demonstration, inverse, session } = bench;
  const text = benchText(bench);
  const left = inverse.total;
  const counts = (
    <CountTable
      counts={demonstration?.counts ?? inverse.counts.flat()}
      columns={session.setup.columns}
      label={text.inverse}
    />
  );
  return (
    (pick && law(bench, counts)) || (
      <>
        <div class="exhibit">
          {counts}
          {demonstration ? (
            <Progress bench={bench} marks={home} />
          ) : (
            <div class="stats">
              <Stat label={text.distance(left)} good={left === 0}>
                {grouped(left)}
              </Stat>
            </div>
          )}
        </div>
        <div class="row">
          {!demonstration && (
            <Button
              action="inverse"
              look="primary"
              starts
              disabled={left === 0}
              onPress={() => bench.demonstrate("inverse", inverseOn(bench))}
            >
              {text.playTable}
            </Button>
          )}
          {!demonstration && controls}
        </div>
      </>
    )
  );
}

function hideButton({ bench }: WayBack): VNode {
  return (
    <Button action="hide" disabled={bench.inverse.total === 0} onPress={() => bench.chooseTool("challenge")}>
      {textOf(bench).hide}
    </Button>
  );
}

export const code: ToolCode<WayBack> = {
  make: WayBack,
  picture: () => import("./picture.js"),
  styles,
  needsGroup: true,
  presented: (tool) => panel(tool),
  panel: (tool) => panel(tool, hideButton(tool)),
  note: ({ bench }) => !bench.demonstration && bench.inverse.total === 0 && benchText(bench).nothingToInvert,
  actions: Scramble,
};
