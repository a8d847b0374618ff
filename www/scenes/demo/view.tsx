import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { type SceneCode, sceneCode } from "../../parts/scene/kind.js";
import type { Toolbox } from "../../parts/workbench/kind.js";
import { stylesOf, workbenchView } from "../../parts/workbench/view.js";
import { Demo } from "./state.js";

const BACK = { en: "Back to the demonstration", zh: "回到演示" };

export function codeOn(toolbox: Toolbox): SceneCode {
  return sceneCode({
    open: (description, host) => new Demo(description, host, toolbox),
    view,
    styles: stylesOf,
  });
}

function view(demo: Demo): VNode {
  const { host, demonstration, holder } = demo;
  // The key for Play presses a button of that name, and must not leave work by hand.
  const back = demo.departed && host.shows("playback") && (
    <Button
      action={demonstration || holder.kind.work ? "resume" : "play"}
      look="primary"
      onPress={() => demo.backToScript()}
    >
      {BACK[host.language]}
    </Button>
  );
  return workbenchView(demo, {
    panel: (code, tool, board) => (code.presented ?? code.panel)(tool, board),
    actions: demonstration ? (
      back
    ) : (
      <>
        {back}
        <HistoryButtons scene={demo} canRestart />
      </>
    ),
  });
}
