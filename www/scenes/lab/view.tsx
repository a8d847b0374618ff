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
import type { SceneCode } from "../../parts/scene/kind.js";
import { editor } from "../lesson/index.js";
import { EditorPanel } from "./editor-panel.js";
import { isPicture } from "./forms.js";
import type { Pictures } from "./index.js";
import { toolView } from "./panels/index.js";
import { pictureOf } from "./picture.js";
import { Lab } from "./state.js";
import styles from "./styles.css";
import { Opening } from "./tools/identity.js";
import { QUESTIONS, REACHED_FROM } from "./tools/index.js";

/** Skip is offered only for a wait that is worth skipping. */
const SKIPPABLE_TURNS = 200;

export function codeOn(pictures: Pictures, presenting: boolean): SceneCode {
  return (description, host, shelf) => {
    const lab = new Lab(description, host, shelf, pictures, presenting);
    return {
      scene: lab,
      get styles() {
        return [
          panelStyles,
          styles,
          editor.loaded?.editorStyles ?? styles,
          pictures.loaded?.styles ?? styles,
        ];
      },
      view: () => labView(lab),
    };
  };
}

function labView(lab: Lab): VNode {
  const { session, host, tool } = lab;
  const { panel, stage } = toolView(lab);
  const board = (
    <Board
      appearance={pictureOf(lab)}
      host={host}
      board={tool.board ?? session.totals.board}
      onPress={(dial) => lab.press(dial)}
    />
  );
  const contents = lab.editing ? <EditorPanel lab={lab} /> : panel(tool, board);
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
  const { session, host, run, presenting, departed, tool } = lab;
  const scrambles =
    tool instanceof Opening && lab.acyclic && !presenting && !lab.editing && host.shows("panel");
  const back = departed && host.shows("playback") && (
    <Button
      action={run || isPicture(lab.toolName) ? "resume" : "play"}
      look="primary"
      onPress={() => lab.backToScript()}
    >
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
          {scrambles && (
            <Button action="scramble" onPress={() => tool.scramble()}>
              {lab.text.scramble}
            </Button>
          )}
          {!run && !host.isBare && session.player.end - session.player.position > SKIPPABLE_TURNS && (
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
  const entry = REACHED_FROM[chosen] ?? chosen;
  // A lesson needs a site that can open it.
  const last = host.site || lab.editing ? (["edit", "lesson"] as const) : (["edit"] as const);
  const tools = ["start" as const, ...Object.values(QUESTIONS).flat(), ...last].map((name) =>
    name === entry ? chosen : name,
  );
  const questionOf = (tool: string): string | undefined =>
    Object.entries(text.questions).find(([question]) =>
      (QUESTIONS[question as keyof typeof QUESTIONS] as string[]).includes(REACHED_FROM[tool] ?? tool),
    )?.[1];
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
        <ToolMenu
          tools={tools}
          groupOf={questionOf}
          chosen={chosen}
          text={text}
          onChoose={(tool) => lab.chooseTool(tool)}
        />
      )}
    </div>
  );
}
