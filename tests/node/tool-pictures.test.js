import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "ten-steps/engine";
import { decoded, picture } from "../support/pictures.js";

const engine = await load();
const TOOLS = "www/scenes/lab/tools";
const names = readFileSync(`${TOOLS}/registry.ts`, "utf8").match(/(?<=^export \{ )\w+/gm);

const [size, clicks] = ["2x2", "0,0 1,1x2"];
const group = new engine.Group({ size });
const { degrees, odometer, turns } = engine.play({ size, clicks });
const { order, invariantFactors, identity } = engine.group({ size });
const inverse = engine.inverse({ size, clicks });
const { counts, recurrent, total } = group.forms({ clicks });
const { moduli, coordinates } = group.coordinates({ clicks });
const ofOneDial = engine.group({ size, cells: "0,1" });
const cells = (table) => table.flat().join(" ");

/** For each tool, a run of the text in its picture, and any attributes that it needs for that. */
const SAYS = {
  start: [`${cells(inverse.counts)} Inverse · ${inverse.total} clicks`],
  compare: [`Another order ${cells(odometer)} Turns of each dial The same board, and equal`, { turn: "end" }],
  chips: [`0 / ${turns} notches filled ${total} chips on the board`],
  identity: [`${cells(identity)} Identity`],
  inverse: [`${cells(inverse.counts)} Inverse ${inverse.total} clicks to get back`],
  challenge: ["? ? ? ? Inverse ? clicks to get back"],
  trade: [`${cells(counts)} Table of clicks`],
  four: ["Turns of each dial The same board.", { turn: "end" }],
  views: [`${cells(counts)} Click counts ${cells(recurrent)} Recurrent pile`],
  laplacian: [`4 −1 −1 0 This row, on the board ${order} its determinant:`, { cells: "0,0" }],
  smith: [`1 0 0 0 0 1 0 0 0 0 ${invariantFactors[0]} 0 0 0 0 ${invariantFactors[1]}`, { pick: "end" }],
  clocks: [moduli.map((modulus, index) => `${coordinates[index]} of ${modulus}`).join(" ")],
  structure: [`${order} boards in the group ℤ ${invariantFactors.join(" ⊕ ℤ ")}`],
  order: [`${inverse.order} order of the clicks`],
  subgroup: [`subgroup’s order ${ofOneDial.subgroupIndex} its index`, { cells: "0,1" }],
  whole: [`${ofOneDial.subgroupOrder} boards in the subgroup ${ofOneDial.subgroupIndex}`, { cells: "0,1" }],
  involutions: [`${group.involutions().length} elements of order 2`],
  sylow: [`2 order ${group.sylowSplit({ clicks })[0].part.order} one of ${group.sylow(2)[0].order}`],
  symmetric: [`Every symmetry ${group.symmetric()[0].order}`],
  odometer: [`${cells(odometer)} Turns of each dial ${turns} turns in all`],
  clicks: [`${degrees}°`],
  worth: [`= ${turns} turns`],
  edit: [`${degrees}°`],
};

async function svgOf(attributes) {
  const { bytes, width, height } = await picture({ size, clicks, ...attributes }, "svg");
  const image = await decoded(bytes);
  assert.deepEqual([image.width, image.height], [width, height]);
  return ` ${[...String(bytes).matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join(" ")} `;
}

test("every tool's picture says what the engine does", async () => {
  assert.deepEqual(Object.keys(SAYS).sort(), names.toSorted());
  for (const [show, [run, attributes]] of Object.entries(SAYS)) {
    const text = await svgOf({ mode: "lab", show, ...attributes });
    assert.ok(text.includes(` ${run} `), `${show} says "${text}", without "${run}"`);
  }
});

test("clicks repeated from the start until they come home are pictured as an identity", async () => {
  const repeated = counts.flat().map((count) => count * Number(inverse.order));
  const text = await svgOf({ mode: "demo", show: "order", autoplay: "true" });
  assert.ok(text.includes(` ${repeated.join(" ")} `), text);
  assert.match(text, /Identity/);
  assert.doesNotMatch(text, /Inverse/);
});

test("every tool in the lab's index has a thumbnail", () => {
  const [, json] = readFileSync("www/generated/thumbnails.ts", "utf8").match(/= (\{.*\});/);
  const drawn = Object.entries(JSON.parse(json)).filter(([, { shapes }]) => shapes.length > 0);
  const listed = names.filter((name) => /question:/.test(readFileSync(`${TOOLS}/${name}/index.ts`, "utf8")));
  assert.deepEqual(drawn.map(([name]) => name).sort(), listed.sort());
});
