import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { commonText } from "../../../parts/language/common.js";
import { CycleNote, clicksOf, Progress, total } from "../parts.js";
import type { ToolMaker } from "../tool.js";
import { Presets } from "./presets.js";

/** How the lab opens: an identity and the inverse, each a table with a button. */
export const start: ToolMaker = (lab, attributes) => {
  const presets = new Presets(lab, attributes.identity);
  let score = lab.session.totals.degrees;
  let gain = 0;
  let undone = false;

  const note = (): string => {
    const { text, run } = lab;
    if (run?.marks && !lab.session.player.caughtUp) return text.ghosts;
    if (run?.marks) return run.kind === "inverse" ? text.inverted(gain) : text.unchanged(gain);
    if (undone && gain < 0) return text.undone(-gain);
    return lab.inverse.total > 0 ? text.inverseOffer : text.intro;
  };

  return {
    changed(change) {
      gain = lab.session.totals.degrees - score;
      score += gain;
      undone = change === "undo";
    },
    panel() {
      const { text, run, session } = lab;
      const { chosen } = presets;
      if (!chosen) return <CycleNote lab={lab} />;
      // While an inverse plays the game is already home, so the table keeps to what is being played.
      const inverse =
        run?.kind === "inverse" && !session.player.caughtUp ? run.counts : lab.inverse.counts.flat();
      return (
        <>
          <div class="status">
            {run?.marks && <Progress lab={lab} />}
            <p class="note">{note()}</p>
          </div>
          <div class="cards">
            <div class="card">
              <div class="picker">
                <CountTable counts={chosen.counts} label={text.identity} />
                <p aria-hidden="true">{presets.label(chosen)} ▾</p>
                {presets.picker(() => {})}
              </div>
              <Button
                action="identity"
                look="primary"
                onPress={() => lab.demonstrate("identity", (game) => game.play(clicksOf(chosen.counts)))}
              >
                {text.identity}
              </Button>
            </div>
            <div class="card">
              <CountTable counts={inverse} columns={session.setup.columns} label={text.inverse} />
              <p>{commonText[lab.host.language].clicks(total(inverse))}</p>
              <Button
                action="inverse"
                look="primary"
                disabled={lab.inverse.total === 0 && !session.player.paused}
                onPress={() => lab.demonstrate("inverse", (game) => game.play(clicksOf(lab.inverse.counts)))}
              >
                {text.inverse}
              </Button>
            </div>
          </div>
        </>
      );
    },
  };
};
