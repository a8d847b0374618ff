import type { Point } from "./geometry.js";
import type { Palette } from "./palette.js";

/** Simple shapes on a canvas whose unit is one cell. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly palette: Palette,
    /** CSS pixels in a cell. */
    readonly cell: number,
  ) {}

  disc([x, y]: Point, radius: number, colour: string, alpha = 1): void {
    this.begin(colour, alpha).arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  ring([x, y]: Point, radius: number, colour: string, width: number, alpha = 1): void {
    this.begin(colour, alpha).arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(width);
  }

  line(from: Point, to: Point, colour: string, width: number, alpha = 1): void {
    this.begin(colour, alpha).moveTo(...from);
    this.context.lineTo(...to);
    this.stroke(width);
  }

  /** Draws with the origin at `centre` and up turned to `direction`. */
  turned(centre: Point, direction: number, draw: () => void): void {
    this.context.save();
    this.context.translate(...centre);
    this.context.rotate((direction * Math.PI) / 2);
    draw();
    this.context.restore();
  }

  text([x, y]: Point, text: string, height: number, colour: string): void {
    const { context, cell } = this;
    context.save();
    // Browsers round tiny font sizes, so text is set in pixels.
    context.scale(1 / cell, 1 / cell);
    this.begin(colour, 1).font = `700 ${height * cell}px ${this.palette.font}`;
    context.textAlign = "center";
    context.fillText(text, x * cell, (y + height * 0.36) * cell);
    context.restore();
  }

  begin(colour: string, alpha: number): CanvasRenderingContext2D {
    this.context.fillStyle = this.context.strokeStyle = colour;
    this.context.globalAlpha = Math.max(0, Math.min(1, alpha));
    this.context.beginPath();
    return this.context;
  }

  /** Strokes the current path, no thinner than a pixel. */
  stroke(width: number): void {
    this.context.lineWidth = Math.max(width, 1 / this.cell);
    this.context.stroke();
  }
}
