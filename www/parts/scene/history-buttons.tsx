import type { VNode } from "preact";
import { Button } from "../controls/button.js";
import { commonText } from "../language/common.js";
import type { Session } from "../playback/session.js";
import type { Host } from "./host.js";
import type { Scene } from "./scene.js";

interface HistoryButtonsProps {
  scene: Scene & { session: Session };
  host: Host;
  /** For a scene that has more to go back to than an empty board. */
  alwaysRestart?: boolean;
}

export function HistoryButtons({ scene, host, alwaysRestart }: HistoryButtonsProps): VNode {
  const { session } = scene;
  const { canUndo, canRedo, clicks } = session.totals;
  return historyRow(host, [
    ["undo", canUndo, () => session.undo()],
    ["redo", canRedo, () => session.redo()],
    ["restart", alwaysRestart || clicks > 0, () => scene.restart()],
  ]);
}

/** Those of the buttons that the page asks for. */
export function historyRow(
  host: Host,
  buttons: [action: "undo" | "redo" | "restart", possible: boolean, act: () => void][],
): VNode {
  return (
    <>
      {buttons.map(
        ([action, possible, act]) =>
          host.shows(action) && (
            <Button key={action} action={action} disabled={!possible} onPress={act}>
              {commonText[host.language][action]}
            </Button>
          ),
      )}
    </>
  );
}
