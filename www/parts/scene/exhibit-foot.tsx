import type { ComponentChildren, VNode } from "preact";
import { commonText } from "../language/common.js";
import type { Reel } from "../playback/reel.js";
import { TransportBar } from "../playback/transport-bar.js";
import { historyRow } from "./history-buttons.js";
import type { Host } from "./host.js";
import type { Scene } from "./scene.js";

interface Undoable extends Scene {
  readonly host: Host;
  readonly reel: Reel;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** Playback where there is something to play, undo and redo, and the exhibit's own buttons. */
export function ExhibitFoot({
  scene,
  playback,
  children,
}: {
  scene: Undoable;
  playback: boolean;
  children: ComponentChildren;
}): VNode {
  const { host } = scene;
  const text = commonText[host.language];
  const buttons = historyRow(host, [
    ["undo", scene.canUndo, () => scene.undo?.()],
    ["redo", scene.canRedo, () => scene.redo?.()],
    ["restart", scene.canUndo, () => scene.restart()],
  ]);
  return (
    <div class="foot">
      {playback && host.shows("playback") && (
        <TransportBar timeline={scene.reel} host={host} placeName={text.stepOf} />
      )}
      <div class="actions" part="controls">
        {buttons}
        {children}
      </div>
    </div>
  );
}
