// The figures of a scene's board: the board itself, its tree and its tables.
import { readTable } from "../parts/scene/board-attributes.js";
import { FIGURE_TYPES, type FigureType, type SceneKind } from "../parts/scene/kind.js";
import { type Description, described } from "../parts/storage/description.js";
import { FORMS } from "../scenes/forms.js";
import { kindOf, SCENES } from "../scenes/loader.js";
import { engine, loadPart } from "../wasm/engine.js";
import { answerOf } from "../wasm/problem.js";

export const STILL: SceneKind = SCENES.find(({ room }) => room.stage === "still") ?? SCENES[0];

/** The still figure that is nearest to a scene, if it has one. */
export function stillOf(scene: Description): Description | undefined {
  const kind = kindOf(scene.mode);
  return kind === STILL ? scene : FORMS[kind.mode]?.[STILL.mode]?.of(scene);
}

/** A typed table stands in for the identity. */
export function typeOf({ show }: Description): FigureType {
  return show === "table" ? "identity" : (FIGURE_TYPES.find((type) => type === show) ?? "board");
}

/** A figure of the same board. */
export function showing(still: Description, type = typeOf(still)): Description {
  const { mode, size, start, clicks, identity, counts, header, stored } = still;
  const board = { mode, size, start, clicks };
  if (type !== "identity") return described({ ...board, show: type });
  if (counts === undefined) return described({ ...board, show: type, identity });
  const table = { show: "table", counts, header, stored };
  // A table of another size is pictured by itself, since it cannot be played on this board.
  const fits = answerOf(() => readTable(described({ ...board, ...table }))).value;
  return described({ mode, ...(fits && board), ...table });
}

/** A figure as a plain LaTeX matrix. */
export async function matrixOf(figure: Description): Promise<string> {
  await loadPart("algebra");
  const { size, start, clicks, show, identity } = figure;
  const counts = figure.counts && JSON.stringify(readTable(figure).counts);
  const options = described({ size, start, clicks, show, identity, counts });
  return engine.algebra.matrixOf(options);
}
