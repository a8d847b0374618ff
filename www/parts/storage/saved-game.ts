import { engine, type GameOptions, type PlainGame, using } from "../../wasm/engine.js";
import { type Description, described } from "./description.js";
import { History } from "./history.js";
import type { Stored } from "./slot.js";

export const SAVE_VERSION = 2;

/** The attributes that set up a game with its clicks. */
export function describeGame(game: PlainGame): Description {
  const { size, start, steps, target } = game.setup();
  const cells = game.rules().cells?.join(" ");
  return described({
    size,
    start: /[RDL]/.test(start) && start,
    steps,
    target,
    cells,
    clicks: game.clicksText(),
  });
}

export function readSave(record: Stored): History {
  return record.version === 1 ? fromMoves(record) : History.read(record);
}

/** Version 1 holds the engine's moves. The engine checks them, and each becomes a step. */
function fromMoves({ size, start, steps, target, history }: Stored): History {
  if ([size, start, steps, target, history].includes(undefined) || !history)
    throw new Error("a field is missing");
  return using(new engine.game.Game({ size, start, steps, target, history } as GameOptions), (game) => {
    let undone = 0;
    while (game.redo()) undone++;
    const steps = new History(describeGame(game));
    while (game.undo()) steps.go("undo", describeGame(game));
    while (steps.redo.length > undone && game.redo()) steps.go("redo", describeGame(game));
    return steps;
  });
}
