import type { ComponentChildren, VNode } from "preact";
import { Button } from "../controls/button.js";
import { commonText } from "../language/common.js";
import { TransportBar } from "../playback/transport-bar.js";
import type { Exhibit } from "./exhibit.js";
import { HistoryButtons } from "./history-buttons.js";

interface ExhibitFootProps {
  scene: Exhibit;
  playback: boolean;
  /** Whether the exhibit's own button has nothing left to do. Restart then takes its place. */
  isSpent: boolean;
  children: ComponentChildren;
}

/** Playback where there is something to play, undo and redo, and the exhibit's own buttons. */
export function ExhibitFoot({ scene, playback, isSpent, children }: ExhibitFootProps): VNode {
  const { host, canRestart } = scene;
  const restart = isSpent && canRestart && (
    <Button action="restart" look="primary" onPress={() => scene.restart()}>
      {commonText[host.language].restart}
    </Button>
  );
  return (
    <div class="foot of-exhibit">
      {playback && host.shows("playback") && (
        <TransportBar timeline={scene.reel} host={host} placeName={commonText[host.language].stepOf} />
      )}
      <div class="actions" part="controls">
        <HistoryButtons scene={scene} canRestart={restart ? undefined : canRestart} />
        {!host.isBare && (restart || children)}
      </div>
    </div>
  );
}
