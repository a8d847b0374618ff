import type { VNode } from "preact";
import { Needles } from "../../../../parts/board/glyph.js";
import { Stat } from "../../../../parts/controls/figures.js";
import { sizeButtons, tooLarge } from "../../../../parts/workbench/notes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import type { CyclicSubgroup, PlacedBoard, WholeGroup } from "../../../../wasm/engine.js";
import { Stage } from "../../shared/tables.js";
import { type Box, colourOf, layWhole, PADDING, strideWidth } from "./layout.js";
import { Whole } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

/** The engine's limit, for the message. */
const MOST_BOARDS = 256;
const SIZES = ["1x2", "1x3", "2x2"];

function Frame({ x, y, width, height }: Box): VNode {
  return <path class="frame" d={`M${x - 0.1} ${y - 0.1}h${width + 0.2}v${height + 0.2}h${-width - 0.2}z`} />;
}

function Boards({ tool, group }: { tool: Whole; group: WholeGroup }): VNode {
  const { bench, here } = tool;
  const { setup } = bench.session;
  const { width, height, isRing, boards, overview } = layWhole(setup, group, here);
  const element = (index: number): PlacedBoard => group.elements[index] as PlacedBoard;
  const colour = (coset: number): string => (tool.cells ? colourOf(coset) : "var(--line)");
  return (
    <Stage across={(6 * width) / height} high={6}>
      <svg
        class="elements"
        viewBox={`-0.2 -0.2 ${width + 0.4} ${height + 0.4}`}
        role="img"
        aria-label={textOf(bench).allBoards(group.elements.length)}
      >
        {isRing &&
          boards.map(({ index, centre }) => {
            const { strides, coset } = element(index);
            return (
              <path
                key={index}
                d={strides.map((to) => `M${centre}L${boards[to]?.centre}`).join("")}
                stroke={colour(coset)}
                stroke-width={strideWidth(coset)}
              />
            );
          })}
        {overview && (
          <g class="overview">
            <Frame {...overview.from} />
            <Frame {...overview.to} />
            {overview.tiles.map(({ index, ...box }) => {
              const { board, coset } = element(index);
              return (
                <rect
                  key={board}
                  {...box}
                  rx={box.width / 5}
                  fill={board === here ? "var(--hot)" : colour(coset)}
                  onPointerUp={() => tool.goTo(board)}
                />
              );
            })}
          </g>
        )}
        {boards.map(({ index, centre }) => {
          const { board, coset } = element(index);
          return (
            <g
              key={board}
              data-coset={coset}
              data-here={board === here ? board : undefined}
              transform={`translate(${centre})translate(${-setup.columns / 2} ${-setup.rows / 2})`}
              onPointerUp={() => tool.goTo(board)}
            >
              <rect
                x={0.1 - PADDING / 2}
                y={0.1 - PADDING / 2}
                width={setup.columns + PADDING - 0.2}
                height={setup.rows + PADDING - 0.2}
                rx={0.6}
                fill={colour(coset)}
              />
              <Needles board={board} />
            </g>
          );
        })}
      </svg>
    </Stage>
  );
}

const cellsOf = ({ dial, times }: CyclicSubgroup): string => (times > 1 ? `${dial}x${times}` : String(dial));

export const code: ToolCode<Whole> = {
  make: Whole,
  picture: () => import("./picture.js"),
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
