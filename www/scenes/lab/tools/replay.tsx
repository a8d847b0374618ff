import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned, Stat } from "../../../parts/controls/figures.js";
import { grouped } from "../../../parts/language/language.js";
import { Progress } from "../parts.js";
import type { ToolMaker } from "../tool.js";

/** The given clicks, with the score. */
export const clicks: ToolMaker = (lab) => ({
  demonstrate: () => lab.startRun("clicks", 0),
  panel: () => <Progress lab={lab} large />,
});

/** The same, with each dial's turns. */
export const odometer: ToolMaker = (lab) => ({
  demonstrate: () => lab.startRun("clicks", 0),
  panel() {
    const { text, session } = lab;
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
  },
});
