import type { VNode } from "preact";
import { Button } from "../controls/button.js";
import { commonText } from "../language/common.js";
import type { Scene } from "./scene.js";

/** Those of Undo, Redo and Restart that the page asks for. Without `canRestart`, Restart is left to the caller. */
export function HistoryButtons({ scene, canRestart }: { scene: Scene; canRestart?: boolean }): VNode {
  const { host } = scene;
  const button = (action: "undo" | "redo" | "restart", possible: boolean): VNode | false =>
    host.shows(action) && (
      <Button action={action} disabled={!possible} onPress={() => scene[action]()}>
        {commonText[host.language][action]}
      </Button>
    );
  return (
    <>
      {button("undo", scene.canUndo)}
      {button("redo", scene.canRedo)}
      {canRestart !== undefined && button("restart", canRestart)}
    </>
  );
}
