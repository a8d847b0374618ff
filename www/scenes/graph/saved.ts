import { type Description, described } from "../../parts/storage/description.js";
import { History } from "../../parts/storage/history.js";
import { LONGEST_TEXT } from "../../parts/storage/limit.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import { keptRecords } from "../../parts/storage/slot.js";
import type { Work } from "../../parts/storage/work.js";
import { answerOf } from "../../wasm/problem.js";

/** A tag keeps its readers' work when its author adds the words that ambiguous text asks for. */
export function workOf({ directed, header, stored: _, ...rest }: Description, shelf: Shelf): Work {
  const unusual = described({
    directed: directed === "false" && directed,
    header: header === "true" && header,
  });
  return shelf.work(labelOf("graph", { ...rest, ...unusual }), { recover: setAsideForItsLength });
}

/** The last save that was taken for damaged because its graph was written out past the limit on text. */
function setAsideForItsLength(name: string): History | undefined {
  const copies = [...keptRecords()]
    .filter(([key]) => key.startsWith(`${name}:unreadable:`))
    .sort(([one], [other]) => other.localeCompare(one, "en", { numeric: true }));
  return copies
    .map(([, text]) => answerOf(() => History.read(JSON.parse(text))).value)
    .find((history) => new Blob([history?.scene.graph ?? ""]).size > LONGEST_TEXT);
}
