// Cuts a thumbnail for the lab's index from each tool's picture, so that the index needs no engine to draw them.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** In shares of the picture. A shape is kept if its middle lies inside. */
type Cut = [left: number, top: number, right: number, bottom: number];
type Element = [tag: string, attributes: Record<string, string>, text?: string];

const LEFT: Cut = [0, 0, 0.56, 1];

/**
 * For each tool of the index, a small description and the part of its picture that tells it from the rest.
 * Look at the index after changing how a picture is laid out, since a cut does not move with it.
 */
const SITTINGS: Record<string, [attributes: string, cut: Cut]> = {
  compare: ["size=2x1&clicks=0,0 1,0x2&turn=2", [0.25, 0, 0.8, 0.66]],
  chips: ["size=2x2&clicks=0,0 1,0x2 1,1x3&moved=1,0x2 1,1", LEFT],
  identity: ["size=3x3", [0.56, 0, 1, 0.65]],
  inverse: ["size=2x2&clicks=0,0 1,1x2", LEFT],
  trade: ["size=3x3&trades=[[0,0,0],[0,1,0],[0,0,0]]", LEFT],
  views: ["size=3x3&clicks=1,1x3 2,0 0,1x2", LEFT],
  laplacian: ["size=2x2&cells=0,1", [0, 0, 0.6, 1]],
  smith: ["size=2x2&pick=end", [0, 0, 0.6, 1]],
  clocks: ["size=1x2&clicks=0,0x2", [0.7, 0, 1, 0.56]],
  structure: ["size=2x2", [0.52, 0.5, 1, 1]],
  order: ["size=3x3", [0.52, 0, 1, 0.6]],
  subgroup: ["size=3x3&cells=0,0 1,1 2,2&clicks=1,1 0,0", LEFT],
  whole: ["size=1x2&cells=0,0x5", [0, 0, 0.68, 1]],
  involutions: ["size=3x3", [0, 0, 0.28, 0.395]],
  sylow: ["size=2x2&clicks=0,0", [0.5, 0, 1, 1]],
  symmetric: ["size=3x3&clicks=0,1 1,0 1,2 2,1", [0, 0, 0.49, 1]],
  odometer: ["size=3x3&clicks=1,1x12", [0.56, 0, 1, 0.65]],
  worth: ["size=2x2&clicks=0,1", [0, 0, 0.62, 1]],
};

/** A thumbnail's units are a hundredth of a cell, which is as fine as it needs. */
const SCALE = 10;
/** As a share of the thumbnail's side, the least that a shape must measure to be seen. */
const SMALLEST = 0.025;

function elementsOf(svg: string): Element[] {
  return [...svg.matchAll(/<(circle|path|rect|text) ([^>]*)>([^<\n]*)/g)].map(
    ([, tag = "", all = "", text]) => {
      const attributes = [...all.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name = "", value = ""]) => [
        name,
        /^(d|c?[xy]|rx?|(stroke-)?width|height|font-size)$/.test(name)
          ? value.replace(/\d+/g, (length) => String(Math.round(Number(length) / SCALE)))
          : value,
      ]);
      return text ? [tag, Object.fromEntries(attributes), text] : [tag, Object.fromEntries(attributes)];
    },
  );
}

function boundsOf([tag, attributes, text = ""]: Element): Cut {
  const length = (name: string): number => Number(attributes[name] ?? 0);
  const [x, y, size] = [length("x") + length("cx"), length("y") + length("cy"), length("font-size")];
  if (tag === "rect") return [x, y, x + length("width"), y + length("height")];
  if (tag === "text") {
    const width = 0.65 * size * text.length;
    const left = attributes["text-anchor"] === "start" ? x : x - width / 2;
    return [left, y - size, left + width, y + size / 4];
  }
  const points =
    String(attributes.d ?? `${x} ${y}`)
      .match(/-?\d+/g)
      ?.map(Number) ?? [];
  const [xs = [], ys = []] = [0, 1].map((axis) => points.filter((_, index) => index % 2 === axis));
  const reach = length("r") + length("stroke-width") / 2;
  return [Math.min(...xs) - reach, Math.min(...ys) - reach, Math.max(...xs) + reach, Math.max(...ys) + reach];
}

/** The page's variable for each pair of a light and a dark colour. */
function variables(): Map<string, string> {
  const found = [
    ...readFileSync("www/generated/colours.css", "utf8").matchAll(/(--\w+): var\([\w-]+, (#\w+)\)/g),
  ];
  const pairOf = (name: string): string =>
    found.flatMap(([, each, colour]) => (each === name ? colour : [])).join();
  return new Map(found.map(([, name = ""]) => [pairOf(name), `var(${name})`]));
}

function thumbnail(light: string, dark: string, cut: Cut): { box: string; shapes: Element[] } {
  const [width = 0, height = 0] = (/viewBox="0 0 (\d+) (\d+)"/.exec(light) ?? [])
    .slice(1)
    .map((it) => +it / SCALE);
  const [all, inDark, named] = [elementsOf(light), elementsOf(dark), variables()];
  for (const [index, [, attributes]] of all.entries())
    for (const paint of ["fill", "stroke"].filter((name) => name in attributes))
      attributes[paint] =
        named.get(`${attributes[paint]},${inDark[index]?.[1][paint]}`) ?? `${attributes[paint]}`;
  const kept = all.filter((element) => {
    const [left, top, right, bottom] = boundsOf(element);
    const [x, y] = [(left + right) / 2 / width, (top + bottom) / 2 / height];
    // With no words, it serves every language.
    return x > cut[0] && y > cut[1] && x < cut[2] && y < cut[3] && !/[a-z]/.test(element[2] ?? "");
  });
  const [left = 0, top = 0, right = 0, bottom = 0] = [Math.min, Math.min, Math.max, Math.max].map(
    (extreme, edge) => Math.round(extreme(...kept.map((element) => boundsOf(element)[edge] ?? 0))),
  );
  const shapes = kept.filter((element) => {
    const [x, y, toX, toY] = boundsOf(element);
    return Math.max(toX - x, toY - y) > SMALLEST * Math.max(right - left, bottom - top);
  });
  return { box: [left, top, right - left, bottom - top].join(" "), shapes };
}

/** From the dist/pictures.js that was just built. */
export async function writeThumbnails(): Promise<void> {
  const { picture } = await import(pathToFileURL("dist/pictures.js").href);
  const thumbnails: Record<string, unknown> = {};
  for (const [show, [query, cut]] of Object.entries(SITTINGS)) {
    const attributes = { mode: "lab", show, ...Object.fromEntries(new URLSearchParams(query)) };
    const svg = async (theme: string): Promise<string> =>
      (await picture(attributes, "svg", { theme, background: false })).file.text();
    thumbnails[show] = thumbnail(await svg("light"), await svg("dark"), cut);
  }
  writeFileSync(
    "www/generated/thumbnails.ts",
    `type Shape = [tag: string, attributes: Record<string, string>, text?: string];
export const thumbnails: Record<string, { box: string; shapes: Shape[] }> = ${JSON.stringify(thumbnails)};\n`,
  );
}
