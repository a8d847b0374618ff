import styles from "../generated/exhibits.css.txt";
import type { Description, Host } from "../parts/scene/host.js";
import type { ExhibitMode } from "../parts/scene/modes.js";
import type { Scene } from "../parts/scene/scene.js";
import { Chart } from "../scenes/chart/view.js";
import { Daily } from "../scenes/daily/view.js";
import { Euclid } from "../scenes/euclid/state.js";
import { ChipFiring } from "../scenes/graph/state.js";
import type { Kit } from "../scenes/levels/kit.js";
import { Ladder } from "../scenes/levels/ladder.js";
import { Sandpiles } from "../scenes/sandpiles/state.js";

const SCENES: Record<ExhibitMode, new (attributes: Description, host: Host, kit: Kit) => Scene> = {
  levels: Ladder,
  daily: Daily,
  chart: Chart,
  graph: ChipFiring,
  euclid: Euclid,
  sandpiles: Sandpiles,
};

export function createExhibit(mode: ExhibitMode, attributes: Description, host: Host, kit: Kit): Scene {
  host.addStyles(styles);
  return new SCENES[mode](attributes, host, kit);
}
