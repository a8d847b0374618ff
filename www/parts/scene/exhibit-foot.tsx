import type { ComponentChildren, VNode } from "preact";
import { commonText } from "../language/common.js";
import { TransportBar } from "../playback/transport-bar.js";
import type { Exhibit } from "./exhibit.js";
import { HistoryButtons } from "./history-buttons.js";

interface ExhibitFootProps {
  scene: Exhibit;
  playback: boolean;
  children: ComponentChildren;
}

/** Playback where there is something to play, undo and redo, and the exhibit's own buttons. */
export function ExhibitFoot({ scene, playback, children }: ExhibitFootProps): VNode {
  const { host } = scene;
  return (
    <div class="foot of-exhibit">
      {playback && host.shows("playback") && (
        <TransportBar timeline={scene.reel} host={host} placeName={commonText[host.language].stepOf} />
      )}
      <div class="actions" part="controls">
        <HistoryButtons scene={scene} canRestart={scene.canRestart} />
        {!host.isBare && children}
      </div>
    </div>
  );
}
