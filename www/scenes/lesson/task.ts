// What a room does on its phones during a step. It never holds the step's answer.
import { nameOf } from "../../parts/board/geometry.js";
import { plainWord } from "../../parts/scene/attributes.js";
import { readDials } from "../../parts/scene/board-attributes.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { among, type Description, described } from "../../parts/storage/description.js";
import { writeLink } from "../../parts/storage/link.js";
import { engine, type Game, type GameSetup, using } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import { asShown, hasOwnBoard } from "./format.js";

/** More clicks than this are no small task to find again. */
const MOST_TO_FIND = 7;
/** A longer play than this is no game to match. */
const MOST_TO_SCORE = 15;
/** The largest order that a room would count by tapping. */
const MOST_TO_TAP = 120;
/** What only tells how far somebody has got. */
const PROGRESS = "autoplay clicks solved pencil turn fired outcome rotors moves answers student drops".split(
  " ",
);

const isAllUp = (board: string): boolean => !/[RDL]/.test(board);

/** From one board to another, in as short a link as can say so. */
function between({ size }: GameSetup, start: string, goal: string, more?: Description): Description {
  return described({
    mode: "task",
    ...(isAllUp(start) ? { size: isAllUp(goal) && size } : { start }),
    goal: !isAllUp(goal) && goal,
    ...more,
  });
}

/** A step about some dials: do without them what four clicks on them do, or reach a board with them alone. */
function aboutDials(game: Game, about: string, cells: string): Description | undefined {
  const setup = game.setup();
  const isTrade = about === "four";
  if (!isTrade && about !== "subgroup" && about !== "whole") return undefined;
  const chosen = readDials("cells", cells, setup.size).map((dial) => nameOf(setup, dial));
  const { board } = game.totals();
  const few = [chosen[0], chosen[chosen.length >> 1], chosen.at(-1)];
  game.play(isTrade ? `${chosen[0]}x4` : few.join(" "));
  return between(setup, board, game.totals().board, {
    [isTrade ? "without" : "cells"]: isTrade ? `${chosen[0]}` : chosen.join(" "),
  });
}

function onBoard(scene: Description): Description {
  const { size, start, clicks = "", from, show = "", run = "", identity, counts, cells } = scene;
  return using(new engine.core.Game({ size, start }), (game) => {
    const setup = game.setup();
    const about = plainWord(`${run} ${show}`);
    game.play(clicks);
    const end = game.totals();
    if (from) game.rewind(Number(from));
    const { board, clicks: made } = game.totals();
    const ofDials = cells && aboutDials(game, about, cells);
    if (ofDials) return ofDials;
    // Nothing leads back to a board with a cycle.
    const canReturn = setup.cycles.length === 0;
    const comesBack = end.clicks > made && end.board === board;
    if (canReturn && (about.includes("identity") || (!about && (identity ?? counts)) || comesBack))
      return between(setup, board, board);
    if (canReturn && about === "order" && made === 1 && Number(game.inverse().order) <= MOST_TO_TAP)
      return between(setup, setup.start, setup.start, { cells: game.clicksText() });
    if (canReturn && board !== setup.start && /inverse|challenge|order\b/.test(about))
      return between(setup, board, setup.start);
    if (end.clicks > MOST_TO_FIND && end.clicks <= MOST_TO_SCORE && /^(|views|worth)$/.test(about))
      return described({ mode: "play", size, start, steps: end.clicks, target: end.degrees });
    if (canReturn && board !== setup.start && end.clicks > MOST_TO_FIND && about !== "trade")
      return between(setup, board, setup.start);
    if (end.board !== setup.start) return between(setup, setup.start, end.board);
    // The other tools are about the group, whose relations are its identities.
    return about && canReturn
      ? between(setup, setup.start, setup.start)
      : described({ mode: "play", size, start });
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
