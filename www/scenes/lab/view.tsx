import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { Button } from "../../parts/controls/button.js";
import panelStyles from "../../parts/controls/panel.css";
import { Failure, Panel } from "../../parts/controls/panel.js";
import { ToolMenu } from "../../parts/controls/tool-menu.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { Transport } from "../../parts/playback/transport.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { type SceneCode, sceneCode } from "../../parts/scene/kind.js";
import type { Editor } from "../lesson/index.js";
import { asDemonstration } from "./forms.js";
import { toolView } from "./panels/index.js";
import { Lab } from "./state.js";
import styles from "./styles.css";
import { TOOL_NAMES } from "./tools/index.js";

/** Skip is offered only for a wait that is worth skipping. */
const SKIPPABLE_TURNS = 200;

export function codeOn(editor: Editor, presenting: boolean): SceneCode {
  return sceneCode({
    open: (description, host, shelf) => new Lab(description, host, shelf, presenting),
    view: (lab) => labView(lab, editor),
    styles: [panelStyles, styles, editor.editorStyles],
  });
}

function labView(lab: Lab, { LessonEditor }: Editor): VNode {
  const { session, host, tool, text } = lab;
  const { panel, stage } = toolView(lab);
  const board = (
    <Board
      picture={lab.picture()}
      host={host}
      board={session.totals.board}
      onPress={(dial) => lab.press(dial)}
    />
  );
  const contents = lab.editing ? (
    <LessonEditor
      host={host}
      scene={() => asDemonstration(lab.describe())}
      sceneName={text.toolNames[lab.toolName]}
      toolNames={text.toolNames}
    />
  ) : (
    panel(tool)
  );
  return (
    <>
      {!lab.presenting && <Heading lab={lab} />}
      {stage?.(tool, board) ?? board}
      {host.shows("panel") && (
        <Panel key={lab.editing ? "lesson" : lab.toolName === "challenge" ? "inverse" : lab.toolName}>
          <Failure error={lab.refusal} language={host.language} />
          {contents}
          {(lab.answers.busy || lab.answers.cancelled) && <Working lab={lab} />}
        </Panel>
      )}
      <Foot lab={lab} />
    </>
  );
}

function Working({ lab: { answers, text, host } }: { lab: Lab }): VNode {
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

function Foot({ lab }: { lab: Lab }): VNode {
  const { session, host, run, presenting, departed } = lab;
  const back = departed && host.shows("playback") && (
    <Button action={run ? "resume" : "play"} look="primary" onPress={() => lab.backToScript()}>
      {lab.text.backToScript}
    </Button>
  );
  const canRestart = presenting || (session.totals.clicks > 0 && lab.tool.hiddenClicks === undefined);
  return (
    <div class="foot">
      {run && host.shows("playback") && (
        <Transport session={session} host={host} from={run.turn} onSteer={() => lab.remember()} />
      )}
      {(back || !(run && presenting)) && (
        <div class="actions" part="controls">
          {back}
          {!(run && presenting) && <HistoryButtons scene={lab} canRestart={canRestart} />}
          {!run && session.player.end - session.player.position > SKIPPABLE_TURNS && (
            <Button action="skip" onPress={() => session.skip()}>
              {commonText[host.language].skip}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function Heading({ lab }: { lab: Lab }): VNode {
  const { session, host, text } = lab;
  const score = degrees(session.player.frame.degrees);
  const chosen = lab.editing ? "lesson" : lab.toolName;
  // These are another tool in a special state, and a lesson needs a site that can open it.
  const unlisted = ["clicks", chosen === "challenge" ? "inverse" : "challenge", host.site ? "" : "lesson"];
  const tools = [...TOOL_NAMES, "lesson" as const].filter(
    (name) => name === chosen || !unlisted.includes(name),
  );
  return (
    <div class="heading">
      {host.shows("score") && (
        <p class="score" part="score">
          <b class="figure" style={{ "--length": score.length }}>
            {score}
          </b>
          <span>{commonText[host.language].clicks(session.totals.clicks)}</span>
        </p>
      )}
      {host.shows("tools") && (
        <ToolMenu tools={tools} chosen={chosen} text={text} onChoose={(tool) => lab.chooseTool(tool)} />
      )}
    </div>
  );
}
