import { defineElement } from "../element/element.js";
import { EXTRAS, loadExtras, registry } from "../extras/load.js";
import init, { Game, readNumber } from "../generated/game.js";
import packed from "../generated/game.wasm.gz";
import type { GroupEngine } from "../wasm/runtime.js";
import { starter } from "../wasm/start.js";

async function loadGroups(): Promise<GroupEngine> {
  return (await loadExtras()).loadGroups();
}

// The same element as the embed script's, on the smallest wasm that can play.
defineElement({
  Game,
  readNumber,
  loadGames: starter(packed, init),
  loadGroups,
  loadSolver: loadGroups,
  lecture: () => registry[EXTRAS]?.lecture,
});
