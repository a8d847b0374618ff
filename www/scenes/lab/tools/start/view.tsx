import { Button } from "../../../../parts/controls/button.js";
import { CountTable } from "../../../../parts/controls/count-table.js";
import { commonText } from "../../../../parts/language/common.js";
import { total } from "../../../../parts/workbench/clicks.js";
import { Progress } from "../../../../parts/workbench/notes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode, Workbench } from "../../../../parts/workbench/tool.js";
import { Identities, inverseOn } from "../../shared/identities.js";
import { PresetMenu, presetLabel, Scramble } from "../../shared/presets.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

function noteOf(bench: Workbench): string {
  const { demonstration, session, undone } = bench;
  const text = textOf(bench);
  if (demonstration?.ringsFrom) return text.rings;
  if (demonstration?.marks && !session.player.caughtUp) return text.marks;
  if (demonstration?.marks) return demonstration.kind === "inverse" ? text.inverted : text.unchanged;
  if (undone > 0) return text.undone(undone);
  return bench.inverse.total > 0 ? text.inverseOffer : text.intro;
}

/** How the lab opens: an identity and the inverse, each a table with a button. */
export const code: ToolCode<Identities> = {
  make: Identities,
  picture: () => import("./picture.js"),
  styles,
  needsGroup: true,
  actions: Scramble,
  panel(tool) {
    const { bench, chosen } = tool;
    const { demonstration, session } = bench;
    const text = benchText(bench);
    // While an inverse plays the game is already home, so the table keeps to what is being played.
    const isInverting = demonstration?.kind === "inverse" && !session.player.caughtUp;
    const inverse = isInverting ? demonstration.counts : bench.inverse.counts.flat();
    return (
      <>
        <div class="status">
          {demonstration?.marks && <Progress bench={bench} />}
          <p class="note">{noteOf(bench)}</p>
        </div>
        {/* A class, since Firefox does not restyle for a `:has()` on the sibling before. */}
        <div class={demonstration?.marks ? "cards playing" : "cards"}>
          <div class="card">
            <div class="picker">
              <CountTable counts={chosen?.counts ?? []} label={text.identity} />
              <p aria-hidden="true">{chosen && presetLabel(bench, chosen)} ▾</p>
              <PresetMenu tool={tool} />
            </div>
            <Button action="identity" look="primary" onPress={() => tool.playIdentity()}>
              {text.identity}
            </Button>
          </div>
          <div class="card">
            <CountTable counts={inverse} columns={session.setup.columns} label={text.inverse} />
            <p>{commonText[bench.host.language].clicks(total(inverse))}</p>
            <Button
              action="inverse"
              look="primary"
              disabled={bench.inverse.total === 0 && !session.player.paused}
              onPress={() => bench.demonstrate("inverse", inverseOn(bench))}
            >
              {text.inverse}
            </Button>
          </div>
        </div>
      </>
    );
  },
};
