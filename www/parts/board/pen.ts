import type { Point } from "./geometry.js";
import { labelOf } from "./labels.js";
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
    const { context } = this;
    const { a: across, d: down } = context.getTransform();
    const label = labelOf(text, `700 ${height * down}px ${this.palette.font}`, height * down, colour);
    // Whole pixels keep it sharp.
    const [left, top] = [Math.round(x * across - label.width / 2), Math.round(y * down - label.height / 2)];
    context.globalAlpha = 1;
    context.drawImage(label, left / across, top / down, label.width / across, label.height / down);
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
