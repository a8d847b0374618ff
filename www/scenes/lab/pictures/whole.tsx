import type { ComponentChildren, VNode } from "preact";
import type { Point } from "../../../parts/board/geometry.js";
import { Needles } from "../../../parts/board/glyph.js";
import { Stat } from "../../../parts/controls/figures.js";
import { clicksOf } from "../../../parts/scene/board-attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { CyclicSubgroup, WholeGroup } from "../../../wasm/engine.js";
import { errorOf } from "../../../wasm/problem.js";
import { CycleNote } from "../panels/parts.js";
import type { Lab } from "../state.js";
import type { Tool } from "../tools/tool.js";
import { Sizes, Stage, TooLarge, textOf } from "./parts.js";

/** The engine's limit, for the message. */
const MOST_BOARDS = 256;
const MOST_IN_A_RING = 20;
const SIZES = ["1x2", "1x3", "2x2"];
/** The turn between two cosets' hues, which keeps neighbours in the list apart. */
const HUE_STEP = 137.5;

/** Every board of a small group, coloured by its coset. */
export class Whole implements Tool {
  /** Runs of clicks that generate the subgroup. Empty for the whole group. */
  cells: string;

  constructor(
    readonly lab: Lab,
    { cells = "" }: Description,
  ) {
    this.cells = cells;
    const { error } = lab.answers.ask("whole", cells);
    if (error?.field === "cells") throw errorOf(error);
  }

  get group(): WholeGroup | undefined {
    return this.lab.answers.ask("whole", this.cells).value;
  }

  describe(): Description {
    return described({ cells: this.cells });
  }

  choose(cells: string): void {
    this.cells = cells;
    this.lab.chose();
  }

  goTo(board: string): void {
    const { lab } = this;
    const counts = lab.answers.ask("reach", board).value?.counts;
    if (!Array.isArray(counts)) return;
    lab.remember();
    lab.session.cutTo((game) => game.replace(clicksOf(counts.map((row) => row.map(Number)))));
    lab.played();
  }
}

function Boards({ tool, group: { elements } }: { tool: Whole; group: WholeGroup }): VNode {
  const { setup, player, game } = tool.lab.session;
  const [width, height] = [setup.columns + 0.7, setup.rows + 0.7];
  const isRing = elements.length <= MOST_IN_A_RING;
  const radius = Math.max(2, (elements.length * width) / 5.4);
  const fits = [...elements.keys()].filter(
    (count) => elements.length % count === 0 && count * width >= (elements.length / count) * height,
  );
  const across = fits[0] ?? elements.length;
  const [wide, high] = isRing
    ? [2 * radius + width, 2 * radius + width]
    : [across * width, (elements.length / across) * height];
  const centre = (index: number): Point => {
    const angle = (2 * Math.PI * index) / elements.length;
    if (isRing) return [wide / 2 + radius * Math.sin(angle), high / 2 - radius * Math.cos(angle)];
    return [((index % across) + 0.5) * width, (Math.floor(index / across) + 0.5) * height];
  };
  const colour = (coset: number): string =>
    tool.cells ? `hsl(${(168 + coset * HUE_STEP) % 360} 42% 56%)` : "var(--line)";
  // In mid-chain the arrows are no element yet.
  const here = player.caughtUp ? player.frame.board : game.frame(player.frame.chainStart).board;
  return (
    <Stage across={(6 * wide) / high} high={6}>
      <svg
        class="elements"
        viewBox={`-0.2 -0.2 ${wide + 0.4} ${high + 0.4}`}
        role="img"
        aria-label={textOf(tool.lab).allBoards(elements.length)}
      >
        {isRing &&
          elements.map(({ strides, coset }, index) => (
            <path
              key={index}
              d={strides.map((to) => `M${centre(index)}L${centre(to)}`).join("")}
              stroke={colour(coset)}
              stroke-width={coset === 0 ? 0.16 : 0.05}
            />
          ))}
        {elements.map(({ board, coset }, index) => (
          <g
            key={board}
            data-coset={coset}
            data-here={board === here ? board : undefined}
            transform={`translate(${centre(index)})translate(${-setup.columns / 2} ${-setup.rows / 2})`}
            onPointerUp={() => tool.goTo(board)}
          >
            <rect
              x={-0.25}
              y={-0.25}
              width={width - 0.2}
              height={height - 0.2}
              rx={0.6}
              fill={colour(coset)}
            />
            <Needles board={board} />
          </g>
        ))}
      </svg>
    </Stage>
  );
}

const cellsOf = ({ dial, times }: CyclicSubgroup): string => (times > 1 ? `${dial}x${times}` : String(dial));

export const wholeView = {
  stage(tool: Whole, board: ComponentChildren): ComponentChildren {
    return tool.group ? <Boards tool={tool} group={tool.group} /> : board;
  },
  panel(tool: Whole, board: ComponentChildren): VNode {
    const { lab, group, cells } = tool;
    const text = textOf(lab);
    if (!lab.acyclic) return <CycleNote lab={lab} />;
    if (!group) return <TooLarge lab={lab} limit={text.boards(MOST_BOARDS)} sizes={SIZES} />;
    const { rows, columns } = lab.session.setup;
    return (
      <>
        <div class="exhibit">
          <div class="card small-board">{board}</div>
          <div class="stats">
            <Stat label={cells ? text.inSubgroup : lab.text.groupOrder}>
              {cells ? group.subgroupOrder : group.elements.length}
            </Stat>
            {cells && <Stat label={text.cosets}>{group.cosets}</Stat>}
          </div>
        </div>
        <select
          aria-label={text.subgroup}
          data-action="subgroup"
          value={cells}
          onChange={({ currentTarget }) => tool.choose(currentTarget.value)}
        >
          <option value="">{text.noSubgroup}</option>
          {group.choices.map((choice) => (
            <option key={cellsOf(choice)} value={cellsOf(choice)}>
              {text.runsOn(
                choice.times,
                choice.dial[0] * columns + choice.dial[1] + 1,
                rows * columns,
                choice.order,
              )}
            </option>
          ))}
          {cells && !group.choices.some((choice) => cellsOf(choice) === cells) && (
            <option value={cells}>{text.subgroup}</option>
          )}
        </select>
        {!lab.presenting && (
          <>
            <p class="say">{text.wholeNote}</p>
            <Sizes lab={lab} sizes={SIZES} />
          </>
        )}
      </>
    );
  },
};
