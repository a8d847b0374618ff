import { drawBoard } from "../parts/board/draw.js";
import { extent } from "../parts/board/geometry.js";
import { readPalette } from "../parts/board/palette.js";
import { Pen } from "../parts/board/pen.js";
import { degrees } from "../parts/language/language.js";
import type { Depiction } from "../parts/scene/kind.js";
import { engine, using } from "../wasm/engine.js";

/** In pixels: the square that holds the board, the line above it and the paper around both. */
const [SIDE, HEADING, BORDER] = [900, 90, 40];

/** A PNG of the board where its clicks end, under its score, in the colours of `themed`. */
export function cardOf(
  { size, start, clicks = "" }: Depiction,
  themed: Element,
): { source: string; file: File } {
  const [setup, last] = using(new engine.game.Game({ size, start }), (game) => {
    game.play(clicks);
    return [game.setup(), game.frame(game.totals().turns)] as const;
  });
  const [across, down] = extent(setup);
  const cell = SIDE / Math.max(across, down);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [SIDE + 2 * BORDER, HEADING + cell * down + 2 * BORDER];
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const palette = readPalette(themed);
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { fillStyle: palette.muted, font: `40px ${palette.font}` });
  context.fillText("十步万度 Ten Steps", 2 * BORDER, BORDER + 70);
  Object.assign(context, { fillStyle: palette.ink, font: `700 76px ${palette.font}`, textAlign: "right" });
  context.fillText(degrees(last.degrees), SIDE, BORDER + 70, SIDE / 2);
  context.setTransform(cell, 0, 0, cell, (canvas.width - cell * across) / 2, BORDER + HEADING);
  const { rows, columns } = setup;
  drawBoard(new Pen(context, palette, cell / 2), {
    rows,
    columns,
    directions: last.directions,
    badges: last.made,
  });
  // WeChat can save a picture from a data address, but not from a blob's.
  const source = canvas.toDataURL();
  const bytes = Uint8Array.from(atob(source.replace(/.*,/, "")), (letter) => letter.charCodeAt(0));
  return { source, file: new File([bytes], "ten-steps.png", { type: "image/png" }) };
}
