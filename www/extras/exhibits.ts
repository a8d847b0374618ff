import { Chart } from "../chart/chart.js";
import type { Description, Host, Scene } from "../element/scene.js";
import { Euclid } from "../euclid/euclid.js";
import styles from "../generated/exhibits.css.txt";
import { ChipFiring } from "../graph/chip-firing.js";
import { Daily } from "../levels/daily.js";
import { Ladder } from "../levels/ladder.js";
import { Sandpiles } from "../sandpiles/sandpiles.js";
import type { ExhibitMode, Kit } from "./kit.js";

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
