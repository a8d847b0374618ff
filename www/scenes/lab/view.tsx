import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { Button } from "../../parts/controls/button.js";
import { Failure, Panel } from "../../parts/controls/panel.js";
import { ToolMenu } from "../../parts/controls/tool-menu.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { Transport } from "../../parts/playback/transport.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import type { Lab } from "./state.js";
import { menuOfTools } from "./tools/index.js";

export function labView(lab: Lab): VNode {
  const { session, host, tool, run, text } = lab;
  const { language } = host;
  const board = (
    <Board
      picture={lab.picture()}
      host={host}
      board={session.totals.board}
      onPress={(dial) => lab.press(dial)}
    />
  );
  const panel = tool.panel();
  return (
    <>
      {!lab.presenting && <Heading lab={lab} />}
      {tool.stage?.(board) ?? board}
      {host.shows("panel") && (
        <Panel key={lab.toolName}>
          <Failure error={lab.refusal} language={language} />
          {panel}
          {(lab.answers.busy || lab.answers.cancelled) && (
            <div class="row working">
              {lab.answers.busy && <progress aria-label={text.working} />}
              <p>{lab.answers.busy ? text.working : text.cancelled}</p>
              <Button
                action="cancel"
                look="small"
                onPress={() => {
                  lab.answers.cancelled = lab.answers.busy;
                  lab.answers.stop();
                  host.redraw();
                }}
              >
                {lab.answers.busy ? text.cancel : text.resume}
              </Button>
            </div>
          )}
        </Panel>
      )}
      <div class="foot">
        {run && host.shows("playback") && <Transport session={session} host={host} from={run.turn} />}
        {!(run && lab.presenting) && (
          <div class="actions" part="controls">
            {lab.interruptedAt !== undefined && host.shows("playback") && (
              <Button action="play" look="primary" onPress={() => lab.resume()}>
                {text.backToScript}
              </Button>
            )}
            <HistoryButtons scene={lab} host={host} alwaysRestart={lab.presenting} />
            {!run && session.player.end - session.player.position > 200 && (
              <Button action="skip" onPress={() => session.skip()}>
                {commonText[language].skip}
              </Button>
            )}
          </div>
        )}
      </div>
    </>
  );
}

function Heading({ lab }: { lab: Lab }): VNode {
  const { session, host, text } = lab;
  const score = degrees(session.player.frame.degrees);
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
          tools={menuOfTools(lab)}
          chosen={lab.toolName}
          text={text}
          onChoose={(tool) => lab.chooseTool(tool)}
        />
      )}
    </div>
  );
}
