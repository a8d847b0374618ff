import type { VNode } from "preact";
import { Board } from "../board/board.js";
import { Transport } from "../playback/transport.js";
import { commonText } from "../text/common.js";
import { degrees } from "../text/language.js";
import { Button } from "../ui/button.js";
import { HistoryButtons } from "../ui/history-buttons.js";
import type { Lab } from "./lab.js";
import { menuOfTools, type ToolName } from "./tools/index.js";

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
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keyboards must reach it
        <div class="panel" part="panel" key={lab.toolName} tabIndex={0}>
          {lab.refusal && (
            <p class="notice" role="alert">
              {lab.refusal[language]}
            </p>
          )}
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
        </div>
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
        <select
          aria-label={text.tools}
          data-action="tools"
          value={lab.toolName}
          onChange={(event) => lab.chooseTool(event.currentTarget.value as ToolName)}
        >
          {menuOfTools(lab).map((name) => (
            <option key={name} value={name}>
              {name === "start" && lab.toolName === name ? text.tools : text.toolNames[name]}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
