import { engine, type Game, using } from "../../wasm/engine.js";
import { dialAt, type Grid } from "../board/geometry.js";
import { clicksOf, readDials } from "../scene/board-attributes.js";
import type { Watched, Workbench } from "./tool.js";

/** A few clicks at random for each dial. */
export function randomClicks({ rows, columns }: Grid): string {
  const row = (): number[] => Array.from({ length: columns }, () => Math.floor(Math.random() * 4));
  return clicksOf(Array.from({ length: rows }, row));
}

/** Asks something of a game as it stood after some of its clicks. */
export function askAfter<T>({ setup, game }: Watched, clicks: number, ask: (game: Game) => T): T {
  return using(new engine.core.Game({ start: setup.start }), (copy) => {
    copy.play(game.clicksText());
    copy.rewind(clicks);
    return ask(copy);
  });
}

export function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** One entry a dial, as rows. */
export function inRows<T>({ session }: Workbench, entries: readonly T[]): T[][] {
  const { rows, columns } = session.setup;
  return Array.from({ length: rows }, (_, row) => entries.slice(row * columns, (row + 1) * columns));
}

/** The first of some dials, or else the one in the middle. */
export function readDial({ session: { setup } }: Workbench, cells = ""): number {
  return readDials("cells", cells, setup.size)[0] ?? dialAt(setup, [setup.rows >> 1, setup.columns >> 1]);
}

export function fits({ session: { setup } }: Workbench, dials: number): boolean {
  return setup.rows * setup.columns <= dials;
}
