import { engine, type Sandpile } from "../../wasm/engine.js";
import { refuse } from "./strings.js";
import type { Viewport } from "./viewport.js";

/** A large picture is painted a strip at a time, so that no frame waits for all of it. */
const CELLS_PER_STRIP = 600_000;
/** From this many CSS pixels a cell, each shows its height as a digit. */
const LEGIBLE_CELL = 22;

/** A palette's colours for the heights 0 to 3. */
export function coloursOf(palette: string): { fill: string; ink: string }[] {
  const { data } = engine.piles.paintCells(Uint8Array.of(0, 1, 2, 3), 4, palette);
  return [0, 4, 8, 12].map((first) => {
    const [red = 0, green = 0, blue = 0] = data.subarray(first);
    return {
      fill: `rgb(${red} ${green} ${blue})`,
      ink: 0.3 * red + 0.6 * green + 0.1 * blue > 105 ? "#000" : "#fff",
    };
  });
}

/** Keeps a pile as one pixel a cell, and shows a part of it on the canvas in the page. */
export class Painter {
  private readonly whole = document.createElement("canvas");
  private pile?: Sandpile;
  private palette = "";
  private paintedRows = 0;

  /** Paints a strip more, and starts again if the picture has changed. */
  paint(pile: Sandpile | undefined, palette: string): void {
    if (!pile) this.release();
    else if (pile !== this.pile || palette !== this.palette) this.start(pile, palette);
    this.paintStrip();
  }

  private start(pile: Sandpile, palette: string): void {
    const { whole } = this;
    if (whole.width !== pile.side || whole.height !== pile.side) {
      // The last picture stays underneath while the strips come in.
      const before = Object.assign(document.createElement("canvas"), { width: 512, height: 512 });
      if (this.pile) before.getContext("2d")?.drawImage(whole, 0, 0, 512, 512);
      whole.width = whole.height = pile.side;
      whole.getContext("2d")?.drawImage(before, 0, 0, pile.side, pile.side);
    }
    [this.pile, this.palette, this.paintedRows] = [pile, palette, 0];
  }

  private paintStrip(): void {
    const { pile, paintedRows } = this;
    if (!pile || paintedRows >= pile.side) return;
    this.paintedRows = Math.min(pile.side, paintedRows + Math.ceil(CELLS_PER_STRIP / pile.side));
    const pen = this.whole.getContext("2d");
    if (!pen) throw refuse("PictureTooLarge");
    pen.putImageData(
      engine.piles.paintCells(
        pile.cells.subarray(paintedRows * pile.side, this.paintedRows * pile.side),
        pile.side,
        this.palette,
      ),
      0,
      paintedRows,
    );
  }

  get painting(): boolean {
    return this.paintedRows < (this.pile?.side ?? 0);
  }

  draw(canvas: HTMLCanvasElement, { left, top, width }: Viewport): void {
    const { pile } = this;
    const pixels = Math.round(canvas.clientWidth * devicePixelRatio);
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    const pen = canvas.getContext("2d");
    pen?.clearRect(0, 0, pixels, pixels);
    if (!pen || !pile) return;
    const [x, y, cells] = [left * pile.side, top * pile.side, width * pile.side];
    const cell = pixels / cells;
    // Sharp squares only once each is a few pixels wide. Before that they would make moiré.
    pen.imageSmoothingEnabled = cell < 2.5;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(this.whole, -x * cell, -y * cell, pile.side * cell, pile.side * cell);
    if (cell < LEGIBLE_CELL * devicePixelRatio) return;

    const colours = coloursOf(this.palette);
    Object.assign(pen, {
      font: `${Math.min(cell / 2, 30 * devicePixelRatio)}px system-ui`,
      textAlign: "center",
      textBaseline: "middle",
      strokeStyle: "#8886",
    });
    for (let row = Math.floor(y); row < Math.min(pile.side, y + cells); row++) {
      for (let column = Math.floor(x); column < Math.min(pile.side, x + cells); column++) {
        const height = pile.cells[row * pile.side + column] ?? 0;
        pen.fillStyle = colours[height]?.ink ?? "#000";
        pen.strokeRect((column - x) * cell, (row - y) * cell, cell, cell);
        pen.fillText(String(height), (column - x + 0.5) * cell, (row - y + 0.5) * cell);
      }
    }
  }

  /** Gives back the pixels now, since phones count them against a small limit. */
  release(): void {
    this.whole.width = this.whole.height = 1;
    this.pile = undefined;
  }
}
