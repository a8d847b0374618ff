import { plainWord, readChoice } from "../scene/attributes.js";
import { readTable, withTableClicked } from "../scene/board-attributes.js";
import type { Description } from "../storage/description.js";
import type { Toolbox } from "./kind.js";

/** The attributes that say what is on the board. */
export const BOARD = ["size", "start", "clicks"];

export function readTool({ tools, nameIn }: Toolbox, description: Description): string {
  const field = plainWord(description.show ?? "") === "lesson" ? "tool" : "show";
  return readChoice(field, nameIn(description), Object.keys(tools));
}

/** The attributes with the tool's usual board, where they give none. */
export function withUsualBoard(toolbox: Toolbox, attributes: Description): Description {
  const isBare = ![...BOARD, "counts"].some((name) => name in attributes);
  return { ...(isBare && toolbox.tools[toolbox.nameIn(attributes)]?.board), ...attributes };
}

/** A table implies its size. It is clicked, unless it is for the tool. */
export function withTableRead(toolbox: Toolbox, attributes: Description): Description {
  if (attributes.counts === undefined) return attributes;
  if (!toolbox.tools[readTool(toolbox, attributes)]?.choices?.includes("counts"))
    return withTableClicked(attributes);
  // The tool says what is wrong with a table that is half typed or of another size.
  return { ...attributes, size: attributes.size ?? readTable(attributes).size };
}
