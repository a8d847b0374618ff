// What the panels of the matrices, the group and the shortcut say, for the picture under the graph.
import { given, NOT_YET } from "../../parts/picture/painter.js";
import { captioned, column, label, type Picture, row, sized, table } from "../../parts/picture/parts.js";
import type { Shade } from "../../wasm/engine.js";
import { MOST_VERTICES, matricesOf, pileNames, shortcutStart, tuple } from "./facts.js";
import type { ChipFiring } from "./state.js";
import { graphText } from "./strings.js";

/** Longer lines would shrink past reading. */
const LONGEST_LINE = 60;

const bold = (text: string): Picture =>
  label(text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text, 0.42, "bold", "ink");

function matrices(scene: ChipFiring): Picture[] {
  const { names } = scene.position.graph;
  if (names.length > MOST_VERTICES) return [];
  const { vertices, tables } = matricesOf(scene.position);
  const drawn = tables.map((rows, index) => {
    const cells = rows.flat().map((cell) => String(cell).replace("-", "−"));
    const shades = cells.map((cell): Shade => (cell === "0" ? "zero" : "some"));
    const caption = graphText[scene.host.language].matrices[index] ?? "";
    return captioned(sized(3, table(cells, rows.length, { shades })), caption);
  });
  return [label(tuple(vertices)), row(...drawn.slice(0, 2)), row(...drawn.slice(2))];
}

function group(scene: ChipFiring): Picture[] {
  const answer = scene.tour();
  if (answer.error) return [];
  const text = graphText[scene.host.language];
  const { order, invariantFactors, piles, sums } = given(answer);
  const lowered = (digits: string): string =>
    digits.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));
  const factors = invariantFactors.map((factor) => `ℤ${lowered(String(factor))}`).join(" × ");
  const heading = bold(`${factors} (${order} ${text.elements(order)})`.trim());
  if (sums.length < 2) return [heading];
  const names = pileNames(piles);
  const cells = [
    ["+", ...names],
    ...sums.map((line, at) => [names[at] ?? "", ...line.map((sum) => names[sum] ?? "")]),
  ];
  const shades = cells.flatMap((line, y) => line.map((_, x): Shade => (x && y ? "some" : "zero")));
  return [heading, captioned(sized(5, table(cells, cells.length, { shades })), text.sums)];
}

function shortcut(scene: ChipFiring): Picture[] {
  if (scene.position.graph.names.length > MOST_VERTICES) return [];
  const [start, chips] = shortcutStart(scene.position);
  const answer = scene.shortcutFrom(start);
  if (!answer.fresh) throw NOT_YET;
  if (answer.error) return [];
  const text = graphText[scene.host.language];
  const { classes, recurrent, stable, endsRecurrent, firings } = given(answer);
  return [
    label(text.findClass),
    ...classes.map(({ weights, sum, rest, modulus }) => {
      const terms = weights.map((weight, vertex) => `${chips[vertex]}×${weight}`).join(" + ");
      return bold(`${terms.length < LONGEST_LINE / 2 ? `${terms} = ` : ""}${sum} ≡ ${rest} (mod ${modulus})`);
    }),
    label(text.findPile),
    bold(tuple(recurrent)),
    ...(endsRecurrent ? [] : [label(text.stopsShort(tuple(stable)))]),
    label(text.findFirings),
    bold(tuple(firings)),
  ];
}

const PANELS: Partial<Record<ChipFiring["tool"], (scene: ChipFiring) => Picture[]>> = {
  matrices,
  group,
  shortcut,
};

export function withPanel(graph: Picture, scene: ChipFiring): Picture {
  const panel = PANELS[scene.tool]?.(scene) ?? [];
  return panel.length > 0 ? column(sized(scene.tool === "shortcut" ? 7 : 5, graph), ...panel) : graph;
}
