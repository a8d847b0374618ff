import * as LOOK from "../../generated/look.js";
import type { Appearance, Spark } from "./appearance.js";
import { drawLinks, drawMarks } from "./decorations.js";
import { centreOf, type Point, RADIUS, towards } from "./geometry.js";
import type { Pen } from "./pen.js";

const TRAIL_LENGTH = 14;
const FACES = ["up", "right", "down", "left"] as const;
/** Below this many pixels a cell, ticks and hubs are only noise. */
const DETAILED_CELL = 34;
/** From this many it is likely to be seen from across a room, so its counts grow. */
const PROJECTED_CELL = 84;
/** The radius in pixels of a badge whose count the back row can read. */
const PROJECTED_BADGE = 21;

export function drawBoard(pen: Pen, appearance: Appearance): void {
  const heat = drawTrail(pen, appearance);
  const dials = appearance.directions.map((direction, dial) => lookOf(appearance, dial, direction));
  for (const dial of appearance.lit ?? [])
    pen.disc(centreOf(appearance, dial), RADIUS + 0.1, pen.palette.hot);
  for (const look of dials) drawFace(pen, appearance, look, heat.get(look.dial) ?? 0);
  drawLinks(pen, appearance);
  appearance.under?.(pen);
  for (const look of dials) drawNeedles(pen, look);
  for (const dial of appearance.dimmed ?? [])
    pen.disc(centreOf(appearance, dial), RADIUS + 0.03, pen.palette.paper, 0.55);
  for (const dial of appearance.ringed ?? [])
    pen.ring(centreOf(appearance, dial), RADIUS + 0.03, pen.palette.accent, 0.075);
  if (appearance.aimed !== undefined)
    pen.ring(centreOf(appearance, appearance.aimed), RADIUS + 0.02, pen.palette.hot, 0.06);
  drawMarks(pen, appearance);
  for (const spark of appearance.sparks ?? []) drawSpark(pen, centreOf(appearance, spark.dial), spark);
  appearance.badges?.forEach((count, dial) => {
    const colour = appearance.marked?.includes(dial) ? pen.palette.hot : pen.palette.accent;
    if (count > 0) drawBadge(pen, centreOf(appearance, dial), count, colour);
  });
  appearance.over?.(pen);
}

/** Links the dials of the latest turns, and returns how hot each of them still is. */
function drawTrail(pen: Pen, appearance: Appearance): Map<number, number> {
  const heat = new Map<number, number>();
  const { steps = [], strength = 0 } = appearance.trail ?? {};
  pen.context.lineCap = "butt";
  steps.forEach(({ dial, direction, leaves }, index) => {
    const age = steps.length - 1 - index + (appearance.turning?.progress ?? 0);
    const glow = strength * Math.max(0, 1 - age / TRAIL_LENGTH) ** 1.5;
    if (glow === 0) return;
    const centre = centreOf(appearance, dial);
    pen.line(
      centre,
      towards(centre, direction, leaves ? LOOK.EXIT_BASE : 1),
      pen.palette.hot,
      LOOK.TRAIL_WIDTH,
      glow * 0.85,
    );
    if (leaves) drawExit(pen, centre, direction, glow * 0.85);
    heat.set(dial, glow);
  });
  pen.context.lineCap = "round";
  return heat;
}

export function drawExit(pen: Pen, centre: Point, direction: number, alpha: number): void {
  pen.turned(centre, direction, () => {
    const path = pen.begin(pen.palette.hot, alpha);
    path.moveTo(-LOOK.EXIT_HALF, -LOOK.EXIT_BASE);
    path.lineTo(0, -LOOK.EXIT_TIP);
    path.lineTo(LOOK.EXIT_HALF, -LOOK.EXIT_BASE);
    path.fill();
  });
}

/** How one dial stands at this instant. */
interface Look {
  dial: number;
  centre: Point;
  direction: number;
  active: boolean;
  /** How far it is through its next quarter turn. */
  turned: number;
  /** Its direction before an undo, and how much of that still shows. */
  before: number;
  fade: number;
}

function lookOf(appearance: Appearance, dial: number, direction: number): Look {
  const { turning, fading } = appearance;
  const active = turning?.dial === dial;
  const before = fading?.directions[dial] ?? direction;
  const fade = before === direction ? 0 : (fading?.strength ?? 0);
  return {
    dial,
    centre: centreOf(appearance, dial),
    direction,
    active,
    turned: active ? smooth(turning.progress) : 0,
    before,
    fade,
  };
}

function faceColour(pen: Pen, direction: number): string {
  return pen.palette[FACES[direction % 4] ?? "up"];
}

function drawFace(pen: Pen, appearance: Appearance, look: Look, heat: number): void {
  const { palette } = pen;
  const { centre, direction, active, turned, before, fade } = look;
  const cheer = celebrationAt(appearance, centre);
  pen.disc([centre[0], centre[1] + 0.022], RADIUS, "#000", 0.09);
  pen.disc(centre, RADIUS, faceColour(pen, direction));
  if (turned > 0) pen.disc(centre, RADIUS, faceColour(pen, direction + 1), turned);
  if (fade > 0) pen.disc(centre, RADIUS, faceColour(pen, before), fade);
  if (cheer > 0) pen.disc(centre, RADIUS + 0.06 * cheer, palette.gold, cheer * 0.85);
  pen.ring(centre, RADIUS, palette.line, LOOK.RIM);
  if (active || heat > 0)
    pen.ring(centre, RADIUS, palette.hot, active ? LOOK.TURNING_RIM : 0.035, active ? 1 : heat * 0.8);
  if (pen.cell < DETAILED_CELL) return;
  const ticks = pen.begin(palette.muted, 0.7);
  for (const tick of FACES.keys()) {
    ticks.moveTo(...towards(centre, tick, LOOK.TICK_FROM));
    ticks.lineTo(...towards(centre, tick, LOOK.TICK_TO));
  }
  pen.stroke(LOOK.TICK_WIDTH);
}

function drawNeedles(pen: Pen, { centre, direction, active, turned, before, fade }: Look): void {
  const { ink, hot } = pen.palette;
  if (fade > 0) drawNeedle(pen, centre, before, ink, fade);
  drawNeedle(pen, centre, direction + turned, active ? hot : ink, 1 - fade);
  if (pen.cell >= DETAILED_CELL) pen.disc(centre, LOOK.HUB, faceColour(pen, direction));
}

function drawNeedle(pen: Pen, centre: Point, direction: number, colour: string, alpha: number): void {
  pen.turned(centre, direction, () => {
    const path = pen.begin(colour, alpha);
    path.moveTo(0, -LOOK.NEEDLE_TIP);
    path.lineTo(LOOK.NEEDLE_HEAD, -LOOK.NEEDLE_NECK);
    path.lineTo(LOOK.NEEDLE_SHAFT, -LOOK.NEEDLE_NECK);
    path.arc(0, LOOK.NEEDLE_TAIL, LOOK.NEEDLE_SHAFT, 0, Math.PI);
    path.lineTo(-LOOK.NEEDLE_SHAFT, -LOOK.NEEDLE_NECK);
    path.lineTo(-LOOK.NEEDLE_HEAD, -LOOK.NEEDLE_NECK);
    path.fill();
  });
}

function drawSpark(pen: Pen, centre: Point, { direction, progress }: Spark): void {
  const flown = 1 - (1 - progress) ** 3;
  for (const spread of [-0.42, -0.22, 0.22, 0.42]) {
    const ember = towards(towards(centre, direction, 0.48 + 0.17 * flown), direction + 1, spread * flown);
    pen.disc(ember, 0.045 * (1 - progress / 2), pen.palette.hot, 1 - progress);
  }
}

export function drawBadge(
  pen: Pen,
  [x, y]: Point,
  count: number,
  colour: string,
  ink = pen.palette.paper,
): void {
  const label = String(count);
  const least = pen.palette.isProjected ? PROJECTED_BADGE : 8;
  const radius = Math.min(0.25, Math.max(pen.cell > PROJECTED_CELL ? LOOK.BADGE : 0.14, least / pen.cell));
  const stretch = Math.min(0.6, (label.length - 1) * radius * 0.72);
  const right: Point = [x + LOOK.BADGE_CORNER - radius, y - LOOK.BADGE_CORNER + radius];
  const left: Point = [right[0] - stretch - 0.001, right[1]];
  pen.line(left, right, pen.palette.paper, 2 * radius + 0.05);
  pen.line(left, right, colour, 2 * radius);
  const height = Math.min(radius * 1.35, (stretch + 1.6 * radius) / (label.length * 0.62));
  pen.text([right[0] - stretch / 2, right[1]], label, height, ink);
}

/** Two waves of gold that spread from the middle. */
function celebrationAt(appearance: Appearance, [x, y]: Point): number {
  if (appearance.celebration === undefined) return 0;
  const { rows, columns, celebration } = appearance;
  const distance = Math.hypot(x - columns / 2, y - rows / 2) / Math.hypot(columns, rows);
  const phase = (celebration - distance * 0.5) / 0.7;
  return phase > 0 && phase < 1 ? Math.sin(phase * 2 * Math.PI) ** 2 : 0;
}

function smooth(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}
