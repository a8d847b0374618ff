import { isPrinting } from "../scene/printing.js";
import type { Appearance } from "./appearance.js";
import { drawBoard } from "./draw.js";
import { extent } from "./geometry.js";
import { type Palette, readPalette } from "./palette.js";
import { Pen } from "./pen.js";

const surfaces = new WeakMap<Element, Surface>();
let resizes: ResizeObserver | undefined;

/** Keeps a canvas showing a board, with one canvas pixel for each screen pixel. */
export class Surface {
  private appearance?: Appearance;
  private size = { width: 0, height: 0 };
  private measured?: { width: number; height: number; zoom: number; palette: Palette };
  private ratioWatch?: MediaQueryList;

  constructor(private readonly canvas: HTMLCanvasElement) {
    surfaces.set(canvas, this);
    resizes ??= new ResizeObserver(Surface.resized);
    resizes.observe(canvas);
    this.followRatio();
  }

  /** Measures them all before drawing any, so that the page is laid out once and not once for each. */
  private static resized(entries: ResizeObserverEntry[]): void {
    for (const { target, contentRect } of entries) surfaces.get(target)?.measure(contentRect);
    for (const { target } of entries) surfaces.get(target)?.draw();
  }

  /** Measuring forces a layout, so an animation's frames make do with the last measure. */
  show(appearance: Appearance, inFrame: boolean): void {
    this.appearance = appearance;
    if (!this.measured || !inFrame) this.measure();
    this.draw();
  }

  dispose(): void {
    resizes?.unobserve(this.canvas);
    this.ratioWatch?.removeEventListener("change", this.followRatio);
  }

  private readonly followRatio = (): void => {
    this.ratioWatch?.removeEventListener("change", this.followRatio);
    this.ratioWatch = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratioWatch.addEventListener("change", this.followRatio);
    if (this.appearance) this.show(this.appearance, false);
  };

  private measure(size = this.size): void {
    const { canvas } = this;
    this.size = size;
    // A page that is about to be printed cannot wait to be told the size.
    const { width, height } =
      size.width > 0 || !(canvas.getRootNode() as ShadowRoot).host?.hasAttribute("inert")
        ? size
        : { width: canvas.clientWidth, height: canvas.clientHeight };
    this.measured = undefined;
    if (width === 0) return;
    // A slide deck may enlarge us with a transform, which the layout size does not show.
    const zoom = Math.max(1, canvas.getBoundingClientRect().width / width);
    this.measured = { width, height, zoom, palette: readPalette(canvas) };
  }

  private draw(): void {
    const { canvas, appearance, measured } = this;
    const context = appearance && measured && canvas.getContext("2d");
    if (!context) return;
    const width = Math.round(measured.width * measured.zoom * devicePixelRatio);
    const height = Math.round(measured.height * measured.zoom * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [across, down] = extent(appearance);
    context.setTransform(width / across, 0, 0, height / down, 0, 0);
    context.clearRect(0, 0, across, down);
    // Chromium prints white where a canvas is clear.
    context.fillStyle = measured.palette.paper;
    if (isPrinting()) context.fillRect(0, 0, across, down);
    drawBoard(new Pen(context, measured.palette, measured.width / across), appearance);
  }
}
