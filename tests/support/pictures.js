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
