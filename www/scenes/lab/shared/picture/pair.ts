import { board, type Picture, table } from "../../../../parts/picture/parts.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { Pair } from "../pair.js";
import { across, type Block, best, down, shaped, sheet } from "./blocks.js";
import { staged, tableSide } from "./boards.js";
import { card, words } from "./words.js";

const SIDE = 4.8;

/** Both boards with their odometers, and how they compare. `captioned` puts words under one of them. */
export function bothSides(
  pair: Pair,
  stage: Picture,
  captioned: (board: Block, side: number) => Block,
): Picture {
  const { bench, twin, verdict = "" } = pair;
  const second = board({ ...twin.appearance(), badges: twin.player.frame.pending });
  const boards = [staged(bench, stage, SIDE), shaped(twin.setup, second, SIDE)].map(captioned);
  const side = Math.min(SIDE, 0.8 * tableSide(bench));
  const tables = [bench.session, twin].map(({ player }) =>
    card(
      shaped(twin.setup, table(player.frame.odometer, twin.setup.columns), side),
      benchText(bench).odometer,
    ),
  );
  const both = best(
    across(down(boards[0], tables[0]), down(boards[1], tables[1])),
    down(across(boards[0], tables[0]), across(boards[1], tables[1])),
    across(tables[0], ...boards, tables[1]),
  );
  const [width] = both.size;
  return sheet(down(both, words(verdict, [width, 0.7], { size: 0.46, face: "bold", colour: "accent" })));
}
