import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Panel, reveal } from "../../parts/controls/panel.js";
import { ToolMenu } from "../../parts/controls/tool-menu.js";
import { commonText } from "../../parts/language/common.js";
import { ExhibitFoot } from "../../parts/scene/exhibit-foot.js";
import { GroupPanel, Matrices, Shortcut } from "./group-panels.js";
import { EditPanel, FirePanel, GraphsPanel } from "./panels.js";
import { Stage } from "./stage.js";
import { type ChipFiring, TOOLS } from "./state.js";
import { graphText } from "./strings.js";

/** With `ahead`, it speaks of the end of what is playing. */
export function statusOf(scene: ChipFiring, ahead = false): string {
  const { tool, outcome, position, host } = scene;
  const text = graphText[host.language];
  if (tool === "edit") return text.editing(scene.erasing, position.graph.names[scene.selected ?? -1]);
  if (tool === "rotors") return text.rotorRule;
  if (!ahead && !scene.reel.caughtUp) return text.firing;
  if (scene.solving) return text.solving;
  if (outcome) return outcome === "undecided" ? text.undecided : text.forever;
  const { ready = [], firings = [] } = position.frames.at(-1) ?? {};
  const names = position.graph.names.filter((_, vertex) => ready[vertex]);
  if (names.length > 0) return text.unstable(names);
  const { value, fresh } = ahead ? { value: undefined, fresh: false } : scene.tour();
  return text.stable(
    fresh ? value?.isRecurrent : undefined,
    String(firings.reduce((sum, count) => sum + BigInt(count), 0n)),
  );
}

const PANELS = {
  fire: FirePanel,
  graphs: GraphsPanel,
  edit: EditPanel,
  matrices: Matrices,
  group: GroupPanel,
  shortcut: Shortcut,
  rotors: () => null,
};

export function graphView(scene: ChipFiring): VNode {
  const { host, tool } = scene;
  // The box for a graph shows its own refusal, beside what was typed.
  const problem = tool === "graphs" ? undefined : scene.problem;
  const text = graphText[host.language];
  const Contents = PANELS[tool];
  return (
    <>
      <Stage scene={scene} />
      {host.shows("panel") && (
        <Panel>
          <div class="note line">
            <p class={problem && "bad"} key={problem?.en} ref={problem && reveal}>
              {problem?.[host.language] ?? statusOf(scene)}
            </p>
            {scene.solving && (
              <Button action="stop" look="small" onPress={() => scene.stopSolving()}>
                {commonText[host.language].stop}
              </Button>
            )}
            {host.shows("tools") && (
              <ToolMenu
                tools={TOOLS}
                chosen={scene.tool}
                text={text}
                onChoose={(tool) => scene.choose({ tool })}
              />
            )}
          </div>
          <Contents scene={scene} />
        </Panel>
      )}
      <ExhibitFoot scene={scene} playback={scene.reel.length > 1}>
        {tool !== "rotors" && (
          <Button
            action="stabilize"
            look="primary"
            disabled={!scene.position.frames.at(-1)?.ready.includes(true)}
            onPress={() => scene.make({ do: "fireAll" })}
          >
            {text.stabilise}
          </Button>
        )}
      </ExhibitFoot>
    </>
  );
}
