import { engine, type TypedTable, using } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import { inField } from "../language/problems.js";
import type { Description } from "../storage/description.js";
import { readFlag, refuseAttribute } from "./attributes.js";
import { namingAttributes, readAnswer } from "./readings.js";
import { refuse } from "./strings.js";

/** A game's limit on clicks, unless it is given one. */
export const CLASSIC_STEPS = 10;

/** A table of counts as clicks in reading order. */
export function clicksOf(counts: readonly (readonly number[])[]): string {
  return counts
    .flatMap((row, index) => row.flatMap((count, column) => (count ? `${index},${column}x${count}` : [])))
    .join(" ");
}

function tableIn(counts: string, size?: string, header?: boolean): TypedTable {
  return using(new engine.core.Group({ size }), (group) => group.readTable(counts, { header }));
}

/** Whether the table has a header. Where `stored` text leaves that open, it has none. */
export function headerOf(description: Description, size?: string): boolean | undefined {
  const { counts = "", stored } = description;
  const isOpen = readFlag("stored", stored) && answerOf(() => tableIn(counts, size)).error?.readings;
  return readAnswer("header", description) ?? (isOpen ? false : undefined);
}

/** The table in `counts`, which implies the board's size. Needs the engine's groups. */
export function readTable(description: Description): { size: string; counts: number[][] } {
  const { size, start, counts = "" } = description;
  const board = (size ?? start) && using(new engine.game.Game({ size, start }), (game) => game.setup().size);
  const header = headerOf(description, board);
  const table = namingAttributes(() => inField("counts", () => tableIn(counts, board, header)));
  if (board && board !== table.size) refuseAttribute("counts", refuse("OtherSize", table.size, board));
  return table;
}

/** The same description with its table, if it has one, clicked after its other clicks. */
export function withTableClicked(description: Description): Description {
  const { counts, header: _, stored: __, ...rest } = description;
  if (counts === undefined) return description;
  const table = readTable(description);
  return { ...rest, size: table.size, clicks: `${rest.clicks ?? ""} ${clicksOf(table.counts)}` };
}

/** Dials written as clicks, read by the engine. */
export function readDials(name: string, value: string, size: string): number[] {
  const counts = inField(name, () =>
    using(new engine.game.Game({ size }), (game) => {
      game.play(value);
      return game.counts().flat();
    }),
  );
  return counts.flatMap((count, dial) => (count > 0 ? dial : []));
}
