import { drawBoard } from "./draw.js";
import { extent } from "./geometry.js";
import { type Palette, readPalette } from "./palette.js";
import { Pen } from "./pen.js";
import type { Picture } from "./picture.js";

/** Keeps a canvas showing a picture, with one canvas pixel for each screen pixel. */
export class Surface {
  private picture?: Picture;
  private size = { width: 0, height: 0 };
  private readonly resizes: ResizeObserver;
  private measured?: { zoom: number; palette: Palette };
  private ratioWatch?: MediaQueryList;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.resizes = new ResizeObserver((entries) => {
      this.size = entries.at(-1)?.contentRect ?? this.size;
      this.draw();
    });
    this.resizes.observe(canvas);
    this.followRatio();
  }

  /** Measuring forces a layout, so an animation's frames make do with the last measure. */
  show(picture: Picture, inFrame: boolean): void {
    this.picture = picture;
    this.draw(inFrame);
  }

  dispose(): void {
    this.resizes.disconnect();
    this.ratioWatch?.removeEventListener("change", this.followRatio);
  }

  private readonly followRatio = (): void => {
    this.ratioWatch?.removeEventListener("change", this.followRatio);
    this.ratioWatch = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratioWatch.addEventListener("change", this.followRatio);
    this.draw();
  };

  private draw(inFrame = false): void {
    const { canvas, picture } = this;
    // A page that is about to be printed cannot wait to be told the size.
    const size =
      this.size.width > 0 || !(canvas.getRootNode() as ShadowRoot).host?.hasAttribute("inert")
        ? this.size
        : { width: canvas.clientWidth, height: canvas.clientHeight };
    const context = picture && size.width > 0 && canvas.getContext("2d");
    if (!context) return;
    if (!this.measured || !inFrame) {
      // A slide deck may enlarge us with a transform, which the layout size does not show.
      const zoom = Math.max(1, canvas.getBoundingClientRect().width / size.width);
      this.measured = { zoom, palette: readPalette(canvas) };
    }
    const { zoom, palette } = this.measured;
    const width = Math.round(size.width * zoom * devicePixelRatio);
    const height = Math.round(size.height * zoom * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [across, down] = extent(picture);
    context.setTransform(width / across, 0, 0, height / down, 0, 0);
    context.clearRect(0, 0, across, down);
    drawBoard(new Pen(context, palette, size.width / across), picture);
  }
}
