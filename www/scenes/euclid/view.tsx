import type { VNode } from "preact";
import type { EuclidBoard, EuclidMove, EuclidPlayer } from "../../generated/full.js";
import { Button } from "../../parts/controls/button.js";
import { Panel, reveal } from "../../parts/controls/panel.js";
import { ToolMenu } from "../../parts/controls/tool-menu.js";
import { ExhibitFoot } from "../../parts/scene/exhibit-foot.js";
import { ChancePanel, NumbersPanel, WhyPanel } from "./panels.js";
import { type Euclid, TOOLS } from "./state.js";
import { euclidText } from "./strings.js";

/** Who has moved and who is to move, or who has won. */
export function statusOf(
  { state, setup, host, playedOut }: Euclid,
  moves: EuclidMove[],
): [lead: string, rest: string] {
  const text = euclidText[host.language];
  const who = (player: EuclidPlayer): "you" | "computer" | EuclidPlayer =>
    setup.opponent === "person" || playedOut
      ? player
      : (player === "A") === (setup.opponent === "computer")
        ? "you"
        : "computer";
  const last = moves.at(-1);
  const wrote = last ? text.wrote(text.names[who(last.player)], sumOf(last)) : "";
  if (moves.length === state.length) return [text.wins[who(state.winner)], `${wrote} ${text.noneLeft}`];
  return [text.turns[who(last?.player === "A" ? "B" : "A")], wrote || text.rule];
}

const PANELS = { play: () => null, why: WhyPanel, numbers: NumbersPanel, chance: ChancePanel };

export function euclidView(scene: Euclid): VNode {
  const { host, state, shown, problem, setup } = scene;
  const text = euclidText[host.language];
  const over = shown.length === state.length;
  const tool = over && scene.tool === "play" ? "why" : scene.tool;
  const [Contents, [lead, rest]] = [PANELS[tool], statusOf(scene, shown)];
  const most = state.boards.reduce((sum, { numbers }) => sum + Math.max(6, numbers.length), 0);
  return (
    <>
      <div class="stage" style={{ "--across": 100, "--high": 100 }}>
        <div
          class="blackboards"
          part="board"
          style={{ "--tiles": Math.min(8, Math.ceil(Math.sqrt(most) + state.boards.length / 2)) }}
        >
          <p aria-hidden="true">{sumOnShow(scene)}</p>
          {state.boards.map((board, index) => (
            <Blackboard key={index} scene={scene} board={board} index={index} revealed={tool === "why"} />
          ))}
        </div>
      </div>
      {host.shows("panel") && (
        <Panel>
          <div class="note line">
            {problem ? (
              <p class="bad" key={problem.en} ref={reveal}>
                {problem[host.language]}
              </p>
            ) : (
              <p>
                <b>{lead}</b> {rest}
              </p>
            )}
            {host.shows("tools") && (
              <ToolMenu
                tools={TOOLS}
                chosen={scene.tool}
                text={text}
                onChoose={(tool) => scene.choose(tool)}
              />
            )}
          </div>
          {setup.opponent !== "person" && tool !== "numbers" && tool !== "chance" && (
            <p class="say">{text.youAre(setup.opponent === "computer" ? "A" : "B")}</p>
          )}
          {setup.subtract && tool !== "numbers" && <p class="say">{text.only(setup.subtract)}</p>}
          <Contents scene={scene} />
        </Panel>
      )}
      <ExhibitFoot scene={scene} playback={scene.playedOut && state.length > 1}>
        <Button
          action="play-out"
          look="primary"
          disabled={state.moves.length === state.length}
          onPress={() => scene.playOut()}
        >
          {text.playOut}
        </Button>
      </ExhibitFoot>
    </>
  );
}

/** The subtraction that is being chosen, or else the last one made. */
function sumOnShow({ selected, shown }: Euclid): string {
  const last = shown.at(-1);
  return selected || !last ? `${selected?.number ?? "?"} − ? = ?` : sumOf(last);
}

function sumOf({ larger, smaller, difference }: EuclidMove): string {
  return `${larger} − ${smaller} = ${difference}`;
}

interface BlackboardProps {
  scene: Euclid;
  board: EuclidBoard;
  index: number;
  /** Whether to show the numbers still to come. */
  revealed: boolean;
}

function Blackboard({ scene, board, index, revealed }: BlackboardProps): VNode {
  const { selected, shown, host } = scene;
  const text = euclidText[host.language];
  const writers = new Map(
    shown.filter((move) => move.board === index).map((move) => [move.difference, move]),
  );
  const tile = (number: string): VNode | false => {
    const move = writers.get(number);
    if (!move && !board.given.includes(number)) return revealed && <i key={number}>{number}</i>;
    return (
      <button
        key={number}
        type="button"
        class={`${move?.player ?? ""}${move && move === shown.at(-1) ? " latest" : ""}`}
        data-number={number}
        aria-pressed={selected?.board === index && selected.number === number}
        onClick={() => scene.pick(index, number)}
      >
        {number}
        {move && <small> {move.player}</small>}
      </button>
    );
  };
  const moveFocus = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step || !host.hasArrowKeys || event.altKey || event.metaKey) return;
    const tiles = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    tiles[tiles.indexOf(event.target as HTMLButtonElement) + step]?.focus();
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <fieldset aria-label={text.board(index + 1)} onKeyDown={moveFocus}>
      {board.numbers.map(tile)}
    </fieldset>
  );
}
