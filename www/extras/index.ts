import lecture from "../scenes/lesson/lecture.json" with { type: "json" };
import { openBuilder } from "../share/builder.js";
import { loadEngine } from "../wasm/full.js";
import { createExhibit } from "./exhibits.js";
import { EXTRAS, registry } from "./load.js";

registry[EXTRAS] ??= {
  lecture,
  loadGroups: loadEngine,
  loadExhibits: () => loadEngine().then(() => createExhibit),
  share: (request) => loadEngine().then(() => openBuilder(request)),
};
