import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import panelStyles from "../../parts/controls/panel.css";
import { Failure, Panel } from "../../parts/controls/panel.js";
import { ToolMenu } from "../../parts/controls/tool-menu.js";
import { commonText } from "../../parts/language/common.js";
import { ExhibitFoot } from "../../parts/scene/exhibit-foot.js";
import { sceneCode } from "../../parts/scene/kind.js";
import { GraphsPanel } from "./graphs-panel.js";
import { GroupPanel, Matrices, Shortcut } from "./group-panels.js";
import { EditPanel, FirePanel } from "./panels.js";
import { Stage } from "./stage.js";
import { ChipFiring } from "./state.js";
import { statusOf } from "./status.js";
import { graphText } from "./strings.js";
import styles from "./styles.css";

const PANELS = {
  fire: FirePanel,
  graphs: GraphsPanel,
  edit: EditPanel,
  matrices: Matrices,
  group: GroupPanel,
  shortcut: Shortcut,
  rotors: () => null,
};

export const code = sceneCode({
  open: (description, host, shelf) => new ChipFiring(description, host, shelf),
  view,
  styles: [panelStyles, styles],
});

function view(scene: ChipFiring): VNode {
  const { host, tool } = scene;
  // The box for a graph shows its own refusal, beside what was typed.
  const problem = tool === "graphs" ? undefined : scene.problem;
  const text = graphText[host.language];
  const isStable = !scene.position.frames.at(-1)?.ready.includes(true);
  const Contents = PANELS[tool];
  return (
    <>
      <Stage scene={scene} />
      {host.shows("panel") && (
        <Panel>
          <div class="note line">
            {problem ? <Failure error={problem} language={host.language} inLine /> : <p>{statusOf(scene)}</p>}
            {scene.solving && (
              <Button action="stop" look="small" onPress={() => scene.stopSolving()}>
                {commonText[host.language].stop}
              </Button>
            )}
            {host.shows("tools") && (
              <ToolMenu chosen={tool} text={text} onChoose={(tool) => scene.choose({ tool })} />
            )}
          </div>
          <Contents scene={scene} />
        </Panel>
      )}
      <ExhibitFoot scene={scene} playback={scene.reel.length > 1} isSpent={isStable && tool !== "rotors"}>
        {tool !== "rotors" && (
          <Button
            action="stabilize"
            starts
            look="primary"
            disabled={isStable}
            onPress={() => scene.make({ do: "fireAll" })}
          >
            {text.stabilise}
          </Button>
        )}
      </ExhibitFoot>
    </>
  );
}
