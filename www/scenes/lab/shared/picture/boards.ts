import { extent } from "../../../../parts/board/geometry.js";
import { type Picture, type Shape, table } from "../../../../parts/picture/parts.js";
import type { Workbench } from "../../../../parts/workbench/tool.js";
import type { Shade } from "../../../../wasm/engine.js";
import { type Block, scaled, shaped } from "./blocks.js";
import { card } from "./words.js";

export const STAGE_SIDE = 5.6;
/** With more dials than this, a table needs the board's room to be read. */
const MOST_IN_A_SMALL_TABLE = 49;

/** The board on screen, which is wider when the one to come back to stands beside it. */
export function staged({ session: { setup } }: Workbench, stage: Picture, side = STAGE_SIDE): Block {
  if (!("comeback" in stage)) return shaped(setup, stage, side);
  const [width, height] = extent(setup);
  const unit = Math.max(width, height) / 5.44;
  return scaled({ size: [1.5 * width + 0.7 * unit, height + 0.9 * unit], picture: stage }, 1.2 * side);
}

/** With more shapes over the live board. */
export function overlaid(stage: Picture, over: Shape[]): Picture {
  if ("comeback" in stage) return { comeback: { ...stage.comeback, live: { ...stage.comeback.live, over } } };
  return "board" in stage ? { board: { ...stage.board, over } } : stage;
}

/** The side of a table that stands beside the board. */
export function tableSide({ session: { setup } }: Workbench): number {
  return setup.rows * setup.columns > MOST_IN_A_SMALL_TABLE ? STAGE_SIDE : 3.8;
}

/** A table with an entry for each dial, over its caption. */
export function tableCard(
  bench: Workbench,
  cells: Parameters<typeof table>[0],
  caption: string,
  shades?: Shade[],
): Block {
  const { setup } = bench.session;
  return card(shaped(setup, table(cells, setup.columns, shades && { shades }), tableSide(bench)), caption);
}
