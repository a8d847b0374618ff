import { typesetter } from "../../../parts/formula/tex.js";

export interface Raster {
  /** A PNG's data address. */
  data: string;
  /** In ems. */
  width: number;
  height: number;
}

const PIXELS_TO_AN_EM = 72;

/** A formula as the page sets it, for what a line of text cannot hold. */
export async function pictureOfFormula(
  tex: string,
  stop: string,
  colour: string,
): Promise<Raster | undefined> {
  const holder = document.createElement("div");
  const style = `width:max-content;padding:0.2em;font-size:${PIXELS_TO_AN_EM}px;color:${colour}`;
  holder.style.cssText = `all:initial;position:fixed;visibility:hidden;${style}`;
  document.body.append(holder);
  typesetter.render(`\\displaystyle ${tex} \\text{${stop}}`, holder);
  const math = holder.firstElementChild?.shadowRoot?.firstElementChild;
  const [width, height] = [holder.offsetWidth + 4, holder.offsetHeight + 4];
  holder.remove();
  if (!math) return undefined;
  const sheet = Object.assign(document.createElement("style"), { textContent: typesetter.sheet });
  const markup = [sheet, math].map((node) => new XMLSerializer().serializeToString(node)).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml" style="${style}">${markup}</div></foreignObject></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return { data: canvas.toDataURL(), width: width / PIXELS_TO_AN_EM, height: height / PIXELS_TO_AN_EM };
}
