import type { Grid } from "../../../../parts/board/geometry.js";

export interface GalleryLayout {
  across: number;
  down: number;
  /** How many places the board takes each way, at the top right. The patterns fill the rest by rows. */
  span: number;
}

/** A grid a little wider than high, of places that have the board's shape. */
export function layGallery({ rows, columns }: Grid, patterns: number): GalleryLayout {
  const span = Math.max(3, Math.round(0.55 * Math.sqrt(patterns)));
  const places = patterns + span ** 2;
  const across = Math.max(span + 1, Math.ceil(Math.sqrt((1.1 * places * rows) / columns)));
  return { across, down: Math.max(span, Math.ceil(places / across)), span };
}
