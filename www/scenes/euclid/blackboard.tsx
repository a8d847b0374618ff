import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Breakable } from "../../parts/controls/figures.js";
import type { EuclidBoard, EuclidMove } from "../../wasm/engine.js";
import { abridged } from "./numbers.js";
import type { Euclid } from "./state.js";
import { euclidText } from "./strings.js";

interface BlackboardProps {
  scene: Euclid;
  shown: EuclidMove[];
  board: EuclidBoard;
  index: number;
  /** Whether to show the numbers still to come. */
  revealed: boolean;
}

export function Blackboard({ scene, shown, board, index, revealed }: BlackboardProps): VNode {
  const { selected, host } = scene;
  const text = euclidText[host.language];
  const moves = shown.filter((move) => move.board === index);
  const latest = shown.at(-1)?.board === index ? shown.at(-1) : undefined;
  const tile = (number: string, place: number, move?: EuclidMove): VNode | false => {
    const digits = (
      <span>
        <Breakable text={abridged(number)} />
      </span>
    );
    if (!move && !board.given.includes(number)) return revealed && <i key={place}>{digits}</i>;
    return (
      <button
        key={place}
        type="button"
        class={`${move?.player ?? ""}${move && move === latest ? " latest" : ""}`}
        data-number={number}
        aria-pressed={selected?.board === index && selected.number === number}
        onClick={() => scene.pick(index, number)}
      >
        {digits}
        {move && <small> {move.player}</small>}
      </button>
    );
  };
  // A frame of playback changes one board of up to six, each of hundreds of numbers.
  const tiles = useMemo(() => {
    const writers = new Map(moves.map((move) => [move.difference, move]));
    return board.numbers.map((number, place) => tile(number, place, writers.get(number)));
  }, [board, moves.length, latest, selected, revealed]);
  const moveFocus = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step || !host.hasArrowKeys || event.altKey || event.metaKey) return;
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <fieldset aria-label={text.board(index + 1)} onKeyDown={moveFocus}>
      {tiles}
    </fieldset>
  );
}
