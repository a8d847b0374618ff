import type { VNode } from "preact";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned, Stat } from "../../../parts/controls/figures.js";
import { grouped } from "../../../parts/language/language.js";
import type { Replay } from "../tools/replay.js";
import { Progress } from "./parts.js";

export function clicksPanel({ lab }: Replay): VNode {
  return <Progress lab={lab} large />;
}

export function odometerPanel({ lab: { text, session } }: Replay): VNode {
  const { frame } = session.player;
  return (
    <div class="exhibit">
      <Captioned caption={text.odometer}>
        <CountTable counts={frame.odometer} columns={session.setup.columns} label={text.odometer} />
      </Captioned>
      <div class="stats">
        <Stat label={text.turnsInAll}>{grouped(frame.turn)}</Stat>
      </div>
    </div>
  );
}
