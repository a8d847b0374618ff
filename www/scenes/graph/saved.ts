// Where a graph is saved, what its history keeps, and how older saves and links are read.

import { inField } from "../../parts/language/problems.js";
import type { Description } from "../../parts/storage/description.js";
import { History } from "../../parts/storage/history.js";
import { LONGEST_TEXT } from "../../parts/storage/limit.js";
import { type Filing, labelOf } from "../../parts/storage/shelf.js";
import { keptRecords } from "../../parts/storage/slot.js";
import { COPY, pushKeepingWriting } from "../../parts/storage/writing.js";
import { engine, using } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import type { Attributes } from "./attributes.js";
import { PRESETS } from "./presets.js";

/** A longer graph came from a file or a program, and a few such would fill the storage. */
const LONGEST_BY_HAND = 100_000;
/** How a map of targets opens where its writer did not say that its edges are arrows. */
const WRITTEN_MAP = /^\{"(?:[^"\\]|\\.)*":\{(?:"(?:[^"\\]|\\.)*":\d+,?)*\}(?:,\n"|\}$)/;

let presetTexts: string[] | undefined;

export const FILING: Filing = {
  recover: setAsideForItsLength,
  push: (history, scene) => pushKeepingWriting(history, scene, ownGraph),
};

/** A tag keeps its readers' work when its author adds the words that ambiguous text asks for. */
export function labelOfGraph({ directed, header, stored: _, ...rest }: Attributes): string {
  return labelOf("graph", {
    ...rest,
    ...(directed === "false" && { directed }),
    ...(header === "true" && { header }),
  });
}

/** Some saves and links hold a graph that was written out past the limit on text, or as a bare map. */
export function withWrittenGraphMended(description: Attributes): Attributes {
  const { graph = "" } = description;
  if (new Blob([graph]).size > LONGEST_TEXT)
    return { ...description, graph: inField("graph", () => engine.graph.Network.shortened(graph)) };
  return WRITTEN_MAP.test(graph) ? { stored: "true", ...description } : description;
}

/** The last save that was taken for damaged because of such a graph. */
function setAsideForItsLength(name: string): History | undefined {
  const copies = [...keptRecords()]
    .filter(([key]) => key.startsWith(`${name}:unreadable:`))
    .sort(([one], [other]) => other.localeCompare(one, "en", { numeric: true }));
  return copies
    .map(([, text]) => answerOf(() => History.read(JSON.parse(text))).value)
    .find((history) => new Blob([history?.scene.graph ?? ""]).size > LONGEST_TEXT);
}

function ownGraph({ graph = "" }: Description): Description {
  presetTexts ??= Object.values(PRESETS).map(([text]) =>
    using(new engine.graph.Network(text), (network) => network.graph().text),
  );
  return graph.length > LONGEST_BY_HAND || presetTexts.includes(graph) ? COPY : { graph };
}
