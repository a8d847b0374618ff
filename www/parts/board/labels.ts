const MOST_KEPT = 200;

const labels = new Map<string, HTMLCanvasElement>();

/** Text as a picture. Writing on a canvas that is on the page works out the page's styles first, in every frame. */
export function labelOf(text: string, font: string, pixels: number, colour: string): HTMLCanvasElement {
  const key = [text, font, colour].join();
  let label = labels.get(key);
  if (label) return label;
  if (labels.size >= MOST_KEPT) labels.clear();
  const [width, height] = [Math.ceil(pixels * (text.length + 1)), Math.ceil(pixels * 1.5)];
  label = Object.assign(document.createElement("canvas"), { width, height });
  const context = label.getContext("2d");
  Object.assign(context ?? {}, { font, fillStyle: colour, textAlign: "center" });
  context?.fillText(text, width / 2, height / 2 + pixels * 0.36);
  labels.set(key, label);
  return label;
}
