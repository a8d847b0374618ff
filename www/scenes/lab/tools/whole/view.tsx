import type { VNode } from "preact";
import type { Point } from "../../../../parts/board/geometry.js";
import { Needles } from "../../../../parts/board/glyph.js";
import { Stat } from "../../../../parts/controls/figures.js";
import { sizeButtons, tooLarge } from "../../../../parts/workbench/notes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import type { CyclicSubgroup, WholeGroup } from "../../../../wasm/engine.js";
import { Stage } from "../../shared/tables.js";
import { Whole } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

/** The engine's limit, for the message. */
const MOST_BOARDS = 256;
const MOST_IN_A_RING = 20;
const SIZES = ["1x2", "1x3", "2x2"];
/** The turn between two cosets' hues, which keeps neighbours in the list apart. */
const HUE_STEP = 137.5;

function Boards({ tool, group: { elements } }: { tool: Whole; group: WholeGroup }): VNode {
  const { setup, player, game } = tool.bench.session;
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
        aria-label={textOf(tool.bench).allBoards(elements.length)}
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

export const code: ToolCode<Whole> = {
  make: Whole,
  styles,
  needsGroup: true,

  stage(tool, board) {
    return tool.group ? <Boards tool={tool} group={tool.group} /> : board;
  },
  panel(tool, board) {
    const { bench, group, cells } = tool;
    const text = textOf(bench);
    if (!group) return tooLarge(bench, text.boards(MOST_BOARDS), SIZES);
    const { rows, columns } = bench.session.setup;
    return (
      <>
        <div class="exhibit">
          <div class="card">{board}</div>
          <div class="stats">
            <Stat label={cells ? text.inSubgroup(group.subgroupOrder) : benchText(bench).groupOrder}>
              {cells ? group.subgroupOrder : group.elements.length}
            </Stat>
            {cells && <Stat label={text.cosets(group.cosets)}>{group.cosets}</Stat>}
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
      </>
    );
  },
  note: ({ bench, group }) => group && textOf(bench).wholeNote,
  more: ({ bench, group }) => group && sizeButtons(bench, SIZES),
};
