import { Chart } from "../chart/chart.js";
import { Euclid } from "../euclid/euclid.js";
import styles from "../generated/exhibits.css.txt";
import { ChipFiring } from "../graph/chip-firing.js";
import type { Description, Host } from "../host/host.js";
import type { ExhibitMode } from "../host/modes.js";
import { Daily } from "../levels/daily.js";
import type { Kit } from "../levels/kit.js";
import { Ladder } from "../levels/ladder.js";
import { Sandpiles } from "../sandpiles/sandpiles.js";
import type { Scene } from "../scene/scene.js";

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
