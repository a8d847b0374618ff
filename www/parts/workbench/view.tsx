import type { ComponentChildren, VNode } from "preact";
import type { Appearance } from "../board/appearance.js";
import { Board } from "../board/board.js";
import { dialAt } from "../board/geometry.js";
import { Button } from "../controls/button.js";
import panelStyles from "../controls/panel.css";
import { Failure, Panel } from "../controls/panel.js";
import { commonText } from "../language/common.js";
import { Transport } from "../playback/transport.js";
import { Loading } from "../scene/loading.js";
import { fits } from "./clicks.js";
import goalStyles from "./goal.css";
import { decorationsOf, Goal } from "./goal.js";
import { CycleNote, tooLarge } from "./notes.js";
import type { WorkbenchScene } from "./state.js";
import { benchText } from "./strings.js";
import styles from "./styles.css";
import type { Tool, ToolCode, Workbench } from "./tool.js";

/** Skip is offered only for a wait that is worth skipping. */
const SKIPPABLE_TURNS = 200;

export function stylesOf({ holder }: WorkbenchScene): string[] {
  return [panelStyles, styles, goalStyles, holder.code?.styles ?? styles];
}

/** What the lab and a demonstration each put in the panel and beside Undo. */
interface Parts {
  panel(code: ToolCode, tool: Tool, board: VNode): ComponentChildren;
  /** Takes the place of all that the tool has in the panel. */
  cover?: VNode | false;
  actions: VNode | false;
}

export function workbenchView(scene: WorkbenchScene, { panel, cover, actions }: Parts): VNode {
  const { session, host, holder, demonstration, answers } = scene;
  const { tool, code, failure } = holder;
  const { setup, player } = session;
  const appearance: Appearance = {
    ...session.appearance(demonstration?.turn),
    ...(demonstration && decorationsOf(session, demonstration)),
    cycle: player.position === 0 ? setup.cycles.flat().map((place) => dialAt(setup, place)) : undefined,
    ...tool?.decorate?.(),
  };
  const board = (
    <Board
      appearance={appearance}
      host={host}
      board={tool?.board ?? session.totals.board}
      onPress={(dial) => scene.press(dial)}
    >
      {demonstration && <Goal session={session} demonstration={demonstration} host={host} />}
    </Board>
  );
  const retry = (): void => {
    scene.fetchTool();
    host.redraw();
  };
  const objection = code && objectionOf(scene, code);
  return (
    <>
      {(tool && !objection && code?.stage?.(tool, board)) || board}
      {host.shows("panel") && (
        <Panel key={cover ? "" : holder.name}>
          <Failure error={scene.refusal} language={host.language} />
          {cover ||
            objection ||
            (tool && code ? (
              panel(code, tool, board)
            ) : (
              <Loading host={host} failure={failure} onRetry={retry} />
            ))}
          {(answers.busy || answers.cancelled) && <Working bench={scene} />}
        </Panel>
      )}
      <div class="foot">
        {demonstration && host.shows("playback") && (
          <Transport
            session={session}
            host={host}
            from={demonstration.turn}
            onSteer={() => scene.remember()}
          />
        )}
        {actions && (
          <div class="actions" part="controls">
            {actions}
            {!demonstration && !host.isBare && player.end - player.position > SKIPPABLE_TURNS && (
              <Button action="skip" onPress={() => session.skip()}>
                {commonText[host.language].skip}
              </Button>
            )}
          </div>
        )}
      </div>
    </>
  );
}

/** Why a tool has nothing to show of this board. */
function objectionOf(bench: Workbench, { needsGroup, limit }: ToolCode): VNode | undefined {
  if (needsGroup && !bench.acyclic) return <CycleNote bench={bench} />;
  if (!limit || fits(bench, limit.dials)) return undefined;
  return tooLarge(bench, benchText(bench).dials(limit.dials), limit.sizes);
}

function Working({ bench }: { bench: Workbench }): VNode {
  const { answers, host } = bench;
  const text = benchText(bench);
  const toggle = (): void => {
    answers.cancelled = answers.busy;
    answers.stop();
    host.redraw();
  };
  return (
    <div class="row working">
      {answers.busy && <progress aria-label={text.working} />}
      <p>{answers.busy ? text.working : text.cancelled}</p>
      <Button action="cancel" look="small" onPress={toggle}>
        {answers.busy ? text.cancel : text.resume}
      </Button>
    </div>
  );
}
