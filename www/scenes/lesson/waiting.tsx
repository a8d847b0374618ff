import type { VNode } from "preact";
import type { Description } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";

/** Stands in for a step's scene while its code is on the way. */
export const WAITING: Scene = {
  restart() {},
  autoplay() {},
  advance: (): boolean => false,
  view: (): VNode => <div class="stage" style={{ "--across": 1, "--high": 1 }} />,
  describe: (): Description => ({}),
  dispose() {},
};
