import type { VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { commonText } from "../../../parts/language/common.js";
import type { Lab } from "../state.js";
import type { Opening } from "../tools/identity.js";
import { CycleNote, Progress, total } from "./parts.js";
import { PresetMenu, presetLabel } from "./presets.js";

function noteOf(lab: Lab): string {
  const { text, run, session, undone } = lab;
  const gain = session.totals.degrees - (run?.degrees ?? 0);
  if (run?.marks && !session.player.caughtUp) return text.ghosts;
  if (run?.marks) return run.kind === "inverse" ? text.inverted(gain) : text.unchanged(gain);
  if (undone > 0) return text.undone(undone);
  return lab.inverse.total > 0 ? text.inverseOffer : text.intro;
}

export function startPanel(tool: Opening): VNode {
  const { lab, chosen } = tool;
  const { text, run, session } = lab;
  if (!chosen) return <CycleNote lab={lab} />;
  // While an inverse plays the game is already home, so the table keeps to what is being played.
  const inverse =
    run?.kind === "inverse" && !session.player.caughtUp ? run.counts : lab.inverse.counts.flat();
  return (
    <>
      <div class="status">
        {run?.marks && <Progress lab={lab} />}
        <p class="note">{noteOf(lab)}</p>
      </div>
      {/* A class, since Firefox does not restyle for a `:has()` on the sibling before. */}
      <div class={run?.marks ? "cards playing" : "cards"}>
        <div class="card">
          <div class="picker">
            <CountTable counts={chosen.counts} label={text.identity} />
            <p aria-hidden="true">{presetLabel(lab, chosen)} ▾</p>
            <PresetMenu presets={tool} />
          </div>
          <Button action="identity" look="primary" onPress={() => tool.playIdentity()}>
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
            onPress={() => tool.playInverse()}
          >
            {text.inverse}
          </Button>
        </div>
      </div>
    </>
  );
}
