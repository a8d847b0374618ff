import { plainWord, readChoice } from "../../parts/scene/attributes.js";
import { readTable, withTableClicked } from "../../parts/scene/board-attributes.js";
import { areAlike, type Description, described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import type { Work } from "../../parts/storage/work.js";
import { engine, using } from "../../wasm/engine.js";
import { TOOL_NAMES, type ToolName } from "./tools/index.js";

/** The attributes that say what is on the board. The others are the tool's. */
export const BOARD = ["size", "start", "clicks"];

export function boardOf({ size, start, clicks }: Description): Description {
  return described({ size, start, clicks });
}

/** The tool and its choices, without what holds only for the clicks that they were made on. */
export function choicesOf({
  show,
  tool,
  identity,
  counts,
  header,
  cells,
  tap,
  open,
  pick,
}: Description): Description {
  return described({ show, tool, identity, counts, header, cells, tap, open, pick });
}

/** The same, with what has been done by hand in it. */
export function workIn(description: Description): Description {
  return described({ ...choicesOf(description), moved: description.moved, trades: description.trades });
}

/** What a picture opens on where no board is given, and the usual one would show nothing. */
const USUAL_BOARDS: Description[] = [
  { show: "smith", size: "2x2" },
  { show: "whole", size: "1x2" },
  { show: "chips", size: "3x3", clicks: "0,0 1,0 1,1x2 2,0" },
  { show: "sylow", clicks: "0,0" },
];

/** A table implies its size. It is tried as an identity where that is shown, and is otherwise clicked. */
export function withTableRead(attributes: Description, presenting: boolean): Description {
  const { counts, identity, size } = attributes;
  const isBare = !BOARD.some((name) => name in attributes) && counts === undefined;
  const usual = isBare && USUAL_BOARDS.find(({ show }) => show === plainWord(attributes.show ?? ""));
  const given: Description = { ...usual, ...((identity ?? counts) && { show: "identity" }), ...attributes };
  if (counts === undefined) return given;
  const isTried = readShow(given, presenting).toolName === "identity";
  // The tool says what is wrong with a table that is half typed or of another size, and a lab's link has its clicks already.
  if (size && (isTried || !presenting)) return given;
  return isTried ? { ...given, size: readTable(given).size } : withTableClicked(given);
}

export function readShow(
  { show, tool }: Description,
  presenting: boolean,
): { toolName: ToolName; editing: boolean } {
  const shown = readChoice("show", show ?? (presenting ? "clicks" : "start"), [...TOOL_NAMES, "lesson"]);
  return shown === "lesson"
    ? { toolName: readChoice("tool", tool, TOOL_NAMES), editing: true }
    : { toolName: shown, editing: false };
}

export function isNone(value = ""): boolean {
  return plainWord(value) === "none";
}

/** The lab's own tools change its board, so one piece of work serves unless the attributes fix a board. */
export function workOf({ size, start }: Description, shelf: Shelf): Work {
  const fixed = (size ?? start) && using(new engine.game.Game({ size, start }), describeGame);
  const inherits = (old: Description): boolean =>
    !old.steps && (!fixed || areAlike(old, fixed, ["size", "start"]));
  return shelf.work(labelOf("lab", fixed || {}), { inherits });
}
