import { defineElement } from "../element/element.js";
import { starter } from "../engine/start.js";
import { EXTRAS, loadExtras, registry } from "../extras/load.js";
import init, { Game } from "../generated/game.js";
import packed from "../generated/game.wasm.gz";

// The same element as the embed script's, on the smallest wasm that can play.
defineElement({
  Game,
  loadGames: starter(packed, init),
  loadGroups: async () => (await loadExtras()).loadGroups(),
  lecture: () => registry[EXTRAS]?.lecture,
});
