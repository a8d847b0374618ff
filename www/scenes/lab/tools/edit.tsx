import type { VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { PasteField, SelectField } from "../../../parts/controls/fields.js";
import { explain } from "../../../parts/language/language.js";
import { type GameOptions, withGame } from "../../../wasm/runtime.js";
import { CycleNote } from "../parts.js";
import type { Lab } from "../state.js";
import type { ToolMaker } from "../tool.js";
import { randomClicks } from "./inverse.js";

const SIDES = Array.from({ length: 20 }, (_, index) => [`${index + 1}`, `${index + 1}`] as const);
const LETTERS = "URDLU";

/** The game that editing replaced, so that a stray tap loses nothing. */
const replaced = new WeakMap<Lab, GameOptions>();

/** Any size, and any start: typed, turned by hand or random. */
export const edit: ToolMaker = (lab) => {
  const { setup, game } = lab.session;
  let draft: string | undefined;

  const use = (options: GameOptions): void => {
    const current = { start: setup.start, history: game.history() };
    try {
      if (current.history.moves.length > 0 || !replaced.has(lab)) replaced.set(lab, current);
      lab.setBoard(options);
    } catch (error) {
      lab.refusal = explain(error);
      lab.host.redraw();
    }
  };
  const putBack = (): void => {
    const options = replaced.get(lab);
    replaced.delete(lab);
    if (options) lab.setBoard(options);
  };
  const randomStart = (): string =>
    withGame({ size: setup.size }, (scratch) => {
      scratch.play(randomClicks(setup));
      return scratch.totals().board;
    });
  const side = (label: string, value: number, size: (side: string) => string): VNode => (
    <SelectField
      label={label}
      value={String(value)}
      options={SIDES}
      onEdit={(side) => use({ size: size(side) })}
    />
  );

  return {
    press(dial) {
      // What is on screen is what gets edited, clicks and all.
      let passed = 0;
      const turn = (letter: string): string =>
        passed++ === dial ? LETTERS.charAt(LETTERS.indexOf(letter) + 1) : letter;
      use({ start: lab.session.totals.board.replace(/\w/g, turn) });
      return null;
    },
    panel() {
      const { text } = lab;
      const verdict = lab.acyclic ? <p class="say good">{text.acyclic}</p> : <CycleNote lab={lab} />;
      if (lab.presenting) return lab.acyclic && verdict;
      return (
        <>
          <div class="row">
            {side(text.rows, setup.rows, (rows) => `${rows}x${setup.columns}`)}
            {side(text.columns, setup.columns, (columns) => `${setup.rows}x${columns}`)}
          </div>
          <p class="say">{text.editNote}</p>
          {verdict}
          <div class="row">
            <Button action="all-up" onPress={() => use({ size: setup.size })}>
              {text.allUp}
            </Button>
            <Button action="random-start" onPress={() => use({ start: randomStart() })}>
              {text.randomStart}
            </Button>
            <Button action="put-back" disabled={!replaced.has(lab)} onPress={putBack}>
              {text.putBack}
            </Button>
          </div>
          <PasteField
            label={text.startField}
            value={draft ?? setup.start}
            onEdit={(start) => {
              draft = start;
            }}
            onDone={(start) => use({ start })}
          />
        </>
      );
    },
  };
};
