import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { bothBoards, comparison } from "../../shared/pair-view.js";
import { FourForOne } from "./state.js";
import { textOf } from "./strings.js";

export const code: ToolCode<FourForOne> = {
  make: FourForOne,
  picture: () => import("./picture.js"),
  stage: (tool, board) =>
    bothBoards(tool, board, [textOf(tool.bench).fourClicks, textOf(tool.bench).oneEach]),
  presented: (tool) => comparison(tool),
  panel: (tool) => comparison(tool, textOf(tool.bench).fourNote),
};
