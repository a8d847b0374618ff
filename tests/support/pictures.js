import { Canvas, loadImage } from "@napi-rs/canvas";
import { GifReader } from "omggif";
import { picture as take } from "ten-steps/pictures";

/** The attributes may be written as a query. */
export async function picture(attributes, format, options) {
  const { file, ...about } = await take(Object.fromEntries(new URLSearchParams(attributes)), format, options);
  return { ...about, bytes: Buffer.from(await file.arrayBuffer()) };
}

/** A PNG or an SVG as Skia reads it. */
export async function decoded(bytes) {
  const image = await loadImage(bytes);
  const context = new Canvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** What a viewer shows of a GIF, frame by frame. Each image is overwritten by the next. */
export function* framesOf(bytes) {
  const reader = new GifReader(bytes);
  const image = {
    width: reader.width,
    height: reader.height,
    data: new Uint8Array(reader.width * reader.height * 4),
  };
  for (let index = 0; index < reader.numFrames(); index++) {
    const { x, y, width, height, delay, disposal } = reader.frameInfo(index);
    reader.decodeAndBlitFrameRGBA(index, image.data);
    yield { ...image, delay, isLast: index === reader.numFrames() - 1 };
    for (let row = y; disposal === 2 && row < y + height; row++)
      image.data.fill(0, 4 * (row * image.width + x), 4 * (row * image.width + x + width));
  }
}

/** An SVG's shapes, by name and attributes. */
function shapesIn(svg) {
  return [...String(svg).matchAll(/<(\w+) ([^>]*?)(?:\/>|>([^<]*))/g)].map(([, name, attributes, text]) => ({
    name,
    text,
    ...Object.fromEntries(
      [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
    ),
  }));
}

/** A letter for each needle, in the order drawn. A needle is a line with a triangle after it. */
export function needlesIn(svg) {
  const shapes = shapesIn(svg);
  const numbers = ({ d = "" } = {}) => d.match(/-?\d+/g)?.map(Number) ?? [];
  const needle = (shaft, index) => {
    const [[x, y, toX, toY, more], head] = [numbers(shaft), shapes[index + 1]];
    if (toY === undefined || more !== undefined || numbers(head).length !== 6 || head.fill !== shaft.stroke)
      return "";
    if (!/#1d2733|#dc4226/.test(head.fill)) return "";
    return "URDL"[(Math.round(Math.atan2(toX - x, y - toY) / (Math.PI / 2)) + 4) % 4];
  };
  return shapes.map(needle).join("");
}

export const textsIn = (svg) => shapesIn(svg).flatMap(({ name, text }) => (name === "text" ? text : []));

/** The share of pixels in which two images plainly differ. */
export function difference(one, other) {
  if (one.width !== other.width || one.height !== other.height) return 1;
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    const gaps = [0, 1, 2, 3].map((channel) => Math.abs(one.data[at + channel] - other.data[at + channel]));
    if (one.data[at + 3] + other.data[at + 3] > 0 && Math.max(...gaps) > 140) count++;
  }
  return count / (one.width * one.height);
}
