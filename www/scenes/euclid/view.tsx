import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Breakable } from "../../parts/controls/figures.js";
import panelStyles from "../../parts/controls/panel.css";
import { Failure, Panel } from "../../parts/controls/panel.js";
import { ToolMenu } from "../../parts/controls/tool-menu.js";
import { ExhibitFoot } from "../../parts/scene/exhibit-foot.js";
import { sceneCode } from "../../parts/scene/kind.js";
import { Blackboard } from "./blackboard.js";
import { abridged, sumOf } from "./numbers.js";
import { ChancePanel, NumbersPanel, WhyPanel } from "./panels.js";
import { Euclid } from "./state.js";
import { euclidText } from "./strings.js";
import styles from "./styles.css";

const PANELS = { play: () => null, why: WhyPanel, numbers: NumbersPanel, chance: ChancePanel };

export const code = sceneCode({
  open: (description, host, shelf) => new Euclid(description, host, shelf),
  view,
  styles: [panelStyles, styles],
});

function view(scene: Euclid): VNode {
  const { host, state, shownMoves: shown, problem, setup } = scene;
  const text = euclidText[host.language];
  const over = shown.length === state.length;
  const tool = over && scene.tool === "play" ? "why" : scene.tool;
  const [Contents, [lead, rest]] = [PANELS[tool], scene.statusAfter(shown)];
  const most = state.boards.reduce((sum, { numbers }) => sum + Math.max(6, numbers.length), 0);
  return (
    <>
      <div class="stage" style={{ "--across": 100, "--high": 100 }}>
        <div
          class="blackboards"
          part="board"
          style={{ "--tiles": Math.min(8, Math.ceil(Math.sqrt(most) + state.boards.length / 2)) }}
        >
          <p aria-hidden="true">
            <Breakable text={sumOnShow(scene)} />
          </p>
          {state.boards.map((board, index) => (
            <Blackboard
              key={index}
              scene={scene}
              shown={shown}
              board={board}
              index={index}
              revealed={tool === "why"}
            />
          ))}
        </div>
      </div>
      {host.shows("panel") && (
        <Panel>
          <div class="note line">
            {problem ? (
              <Failure error={problem} language={host.language} inLine />
            ) : (
              <p>
                <b>{lead}</b> <Breakable text={rest} />
              </p>
            )}
            {host.shows("tools") && (
              <ToolMenu chosen={scene.tool} text={text} onChoose={(tool) => scene.choose(tool)} />
            )}
          </div>
          {setup.opponent !== "person" && tool !== "numbers" && tool !== "chance" && (
            <p class="say">{text.youAre(setup.opponent === "computer" ? "A" : "B")}</p>
          )}
          {setup.subtract && tool !== "numbers" && <p class="say">{text.only(setup.subtract)}</p>}
          <Contents scene={scene} />
        </Panel>
      )}
      <ExhibitFoot
        scene={scene}
        playback={scene.playedOut && state.length > 1}
        isSpent={state.moves.length === state.length}
      >
        <Button
          action="play-out"
          starts
          look="primary"
          disabled={state.moves.length === state.length}
          onPress={() => scene.playOut()}
        >
          {text.playOut}
        </Button>
      </ExhibitFoot>
    </>
  );
}

/** The subtraction that is being chosen, or else the last one made. */
function sumOnShow({ selected, shownMoves: shown }: Euclid): string {
  const last = shown.at(-1);
  return selected || !last ? `${abridged(selected?.number ?? "?")} − ? = ?` : sumOf(last);
}
