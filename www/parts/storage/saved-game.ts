import type { Game, GameOptions, Runtime } from "../../wasm/runtime.js";
import { Slot } from "./slot.js";

const SAVE_VERSION = 1;

export function gameSlot(name: string): Slot {
  return new Slot(`game:${name}`, SAVE_VERSION);
}

/** What it takes to build a game again, with its undo and redo. */
export function optionsOf(game: Game): GameOptions {
  const { size, start, steps, target } = game.setup();
  return { size, start, steps, target, history: game.history() };
}

export function saveGame(slot: Slot, game: Game): void {
  slot.write(optionsOf(game));
}

/** The saved game, with its undo and redo. The engine checks every move. */
export function loadGame(slot: Slot, Game: Runtime["Game"]): Game | undefined {
  return slot.read(({ size, start, steps, target, history }) => {
    if ([size, start, steps, target, history].includes(undefined) || !history)
      throw new Error("a field is missing");
    return new Game({ size, start, steps, target, history } as GameOptions);
  });
}
