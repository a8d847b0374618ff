// What a room does on its phones during a step. It never holds the step's answer.
import { plainWord } from "../../parts/scene/attributes.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { among, type Description, described } from "../../parts/storage/description.js";
import { writeLink } from "../../parts/storage/link.js";
import { engine, using } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import { asShown, hasOwnBoard } from "./format.js";

/** More clicks than this are no small task to find again. */
const MOST_TO_FIND = 7;
/** What only tells how far somebody has got. */
const PROGRESS = "autoplay clicks solved pencil turn fired outcome rotors moves answers student drops".split(
  " ",
);

const isAllUp = (board: string): boolean => !/[RDL]/.test(board);

function onBoard({
  size,
  start,
  clicks = "",
  from,
  show = "",
  run = "",
  identity,
  counts,
}: Description): Description {
  return using(new engine.core.Game({ size, start }), (game) => {
    const setup = game.setup();
    const named = (board: string, goal: string): Description =>
      described({
        mode: "task",
        ...(isAllUp(board) ? { size: isAllUp(goal) && setup.size } : { start: board }),
        goal: !isAllUp(goal) && goal,
      });
    game.play(clicks);
    const end = game.totals();
    if (from) game.rewind(Number(from));
    const { board, clicks: made } = game.totals();
    const about = plainWord(`${run} ${show}`);
    // Nothing leads back to a board with a cycle.
    if (setup.cycles.length === 0) {
      const comesBack = end.clicks > made && end.board === board;
      if (about.includes("identity") || (!about && (identity ?? counts)) || comesBack)
        return named(board, board);
      if (/inverse|challenge|order\b/.test(about) || end.clicks > MOST_TO_FIND)
        if (board !== setup.start) return named(board, setup.start);
    }
    if (end.board !== setup.start && end.clicks <= MOST_TO_FIND) return named(setup.start, end.board);
    const gains = [...Array(setup.rows * setup.columns).keys()].map((dial) => {
      game.rewind(0);
      return game.outlook(Math.floor(dial / setup.columns), dial % setup.columns).gain;
    });
    // Which click makes the longest chain?
    return described({ mode: "play", size, start, steps: 1, target: Math.max(...gains) });
  });
}

function taskOf(step: Description, kinds: readonly SceneKind[]): Description {
  const scene = asShown(step);
  const { attributes = [], address } = kinds.find(({ mode }) => mode === scene.mode) ?? {};
  if (scene.mode === "demo") return answerOf(() => onBoard(scene)).value ?? { mode: "play" };
  const isGame = hasOwnBoard(kinds, scene.mode);
  if (!address?.menu && !isGame) return { mode: "play" };
  const kept = attributes.filter((name) => !PROGRESS.includes(name) && name !== "show" && name !== "counts");
  // A pile goes back to how it was set.
  return described({
    mode: scene.mode,
    ...among(kept, scene),
    ...(scene.pile && { chips: scene.pile, pile: "" }),
  });
}

/** Its address on a site. */
export function taskLink(step: Description, kinds: readonly SceneKind[], site: string): string {
  const task = taskOf(step, kinds);
  return new URL(writeLink(task), site).href;
}
