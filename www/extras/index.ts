import { loadEngine } from "../engine/full.js";
import lecture from "../lesson/lecture.json" with { type: "json" };
import { openBuilder } from "../share/builder.js";
import { createExhibit } from "./exhibits.js";
import { EXTRAS, registry } from "./load.js";

registry[EXTRAS] ??= {
  lecture,
  loadGroups: loadEngine,
  loadExhibits: () => loadEngine().then(() => createExhibit),
  share: (request) => loadEngine().then(() => openBuilder(request)),
};
