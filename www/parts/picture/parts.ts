// What pictures are put together from. The engine lays them out and draws them. Lengths are in dials' cells.
import type { Colour, Face, Form, Picture, Point, Shape, TablePicture } from "../../wasm/engine.js";
import type { Appearance } from "../board/appearance.js";
import { degrees } from "../language/language.js";
import type { Session } from "../playback/session.js";

export type { Colour, Picture, Point, Shape };

type Board = Extract<Picture, { board: unknown }>["board"];
type Part = Picture | false | undefined;

/** As much of a board on screen as stays still, with anything `more`. */
export function boardOf(appearance: Appearance, more: Board = {}): Board {
  const { columns, directions, turning, trail, badges, marked, goal, tree, cycle, dimmed, ringed } =
    appearance;
  const lists = { directions, badges, marked, marks: goal, cycle, dimmed, ringed };
  return {
    columns,
    turning,
    trail: trail?.strength ? [...trail.steps] : [],
    tree: tree ?? false,
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list)),
    ...more,
  };
}

export const board = (appearance: Appearance, more?: Board): Picture => ({
  board: boardOf(appearance, more),
});

/** A board that is written as letters, such as `UR/DL`. */
export function writtenBoard(letters: string, more?: Board): Picture {
  return { board: { columns: `${letters}/`.indexOf("/"), directions: directionsOf(letters), ...more } };
}

export const directionsOf = (letters: string): number[] =>
  [...letters.replaceAll("/", "")].map((letter) => "URDL".indexOf(letter));

type Cell = number | string;

export function tableOf(
  cells: readonly Cell[] | readonly (readonly Cell[])[],
  columns: number,
  more: TablePicture = {},
): TablePicture {
  return { columns, cells: cells.flat().map(String), ...more };
}

export const table = (...given: Parameters<typeof tableOf>): Picture => ({ table: tableOf(...given) });

export function label(text: string, size = 0.36, face: Face = "plain", colour: Colour = "muted"): Picture {
  return { label: { text, size, face, colour } };
}

const present = (parts: Part[]): Picture[] => parts.filter((part) => part !== false && part !== undefined);

export const row = (...parts: Part[]): Picture => ({ row: present(parts) });

/** Its labels shrink to the width of its other parts. */
export const column = (...parts: Part[]): Picture => ({ column: present(parts) });

/** Enlarged or reduced until its longer side has this length. */
export const sized = (longer: number, picture: Picture): Picture => ({ sized: [longer, picture] });

export const captioned = (picture: Picture, caption: string): Picture => column(picture, label(caption));

/** A board over its score. */
export function scored(picture: Picture, { setup, player }: Session): Picture {
  const size = Math.max(setup.rows, setup.columns) / 10 + 0.1;
  return column(picture, label(degrees(player.frame.degrees), size, "bold", "ink"));
}

/** A figure over what it counts. */
export function stat(value: string, meaning: string, colour: Colour = "ink"): Picture {
  return column(label(value, 0.8, "bold", colour), label(meaning));
}

export const shape = (form: Form, colour: Colour, faded = 0): Shape => ({ form, colour, faded });

export function drawing(
  size: Point,
  shapes: Shape[],
  insets: { at: Point; size: Point; picture: Picture }[] = [],
): Picture {
  return { drawing: { size, shapes, insets } };
}
