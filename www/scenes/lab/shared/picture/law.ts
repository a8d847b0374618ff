import { type Colour, type Picture, shape, table, writtenBoard } from "../../../../parts/picture/parts.js";
import type { Demonstration } from "../../../../parts/workbench/demonstration.js";
import type { Workbench } from "../../../../parts/workbench/tool.js";
import { across, type Block, drawn, exhibit, shaped, stacked } from "./blocks.js";
import { staged } from "./boards.js";
import { words } from "./words.js";

/** A violet that stands out on both papers. */
const G: Colour = "#7b6ff0";
const FORMULA = { size: 0.7, face: "italic" } as const;

/** The comeback with g + e = g or g + (−g) = e, each term under the board or table that it stands for. */
export function withLaw(bench: Workbench, { kind, board, counts }: Demonstration, stage: Picture): Picture {
  const { setup } = bench.session;
  const term = (name: string, colour: Colour, picture: Picture): Block => {
    const inner = shaped(setup, picture, 2);
    const [width, height] = [inner.size[0] + 0.14, inner.size[1] + 0.14];
    const at = [width / 2, height / 2] as const;
    const frame = [
      shape({ tile: { at, size: [width, height], radius: 0.2 } }, colour),
      shape({ tile: { at, size: inner.size, radius: 0.14 } }, "paper"),
    ];
    const written = words(name, [Math.max(width, 1.6), 1], { ...FORMULA, colour });
    return stacked(drawn([width, height], frame, [{ ...inner, at }]), written);
  };
  const g = term("g", G, writtenBoard(board, { miniature: true }));
  const sign = (text: string): Block =>
    stacked(drawn([0.6, g.size[1] - 1], []), words(text, [0.6, 1], { ...FORMULA, colour: "ink" }));
  const clicks = table(counts, setup.columns);
  const [added, sum] =
    kind === "inverse"
      ? [term("(−g)", "hot", clicks), term("e", "accent", writtenBoard(setup.start, { miniature: true }))]
      : [term("e", "accent", clicks), g];
  return exhibit(staged(bench, stage), across(g, sign("+"), added, sign("="), sum));
}
