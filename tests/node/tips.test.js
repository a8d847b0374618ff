// What each tip in www/scenes/levels/tips.ts says of its level's best plays.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const { Level, Game, best } = await load();

/** A level with one of its best plays, as a list of names such as `2,2`. */
function facts(level, play) {
  const { start, steps, given = "", marks, cells } = level.info();
  const after = (clicks) => {
    const game = new Game({ start });
    game.play(clicks.join(" "));
    return game;
  };
  const { rows, columns, cycles } = after([]).setup();
  const dials = Array.from(
    { length: rows * columns },
    (_, dial) => `${Math.floor(dial / columns)},${dial % columns}`,
  );
  const placeOf = (name) => name.split(",").map(Number);
  const edges = (name) =>
    placeOf(name).filter((at, axis) => at === 0 || at === [rows, columns][axis] - 1).length;
  const begun = after([given]).state().clicks.map(String);
  const missing = [...play];
  const strays = begun.filter((name) => !missing.includes(name) || !missing.splice(missing.indexOf(name), 1));
  const chain = (made, name) => after(made).preview(...placeOf(name)).turns;
  const longest = (made) => Math.max(...dials.map((name) => chain(made, name)));
  const greedy = [...begun];
  while (greedy.length < steps) greedy.push(dials.find((name) => chain(greedy, name) === longest(greedy)));
  const turns = (clicks) => after(clicks).totals().turns;
  return {
    play,
    cells,
    cycles,
    strays,
    missing,
    on: (name) => play.filter((each) => each === name).length,
    distinct: new Set(play).size,
    corners: play.filter((name) => edges(name) === 2).length,
    rim: play.filter(edges).length,
    odometer: after(play).odometer(),
    busiest: Math.max(...after(play).odometer().flat()),
    endsOnMarks: after(play).totals().board === marks,
    board: after(play).totals().board,
    beatsGreed: turns(play) > turns(greedy),
    isTrap: strays.length === 0 && missing.some((name) => chain(begun, name) < longest(begun)),
    looksPoor: missing.every((name) => chain(begun, name) < longest(begun)),
    doors: dials.filter((name) => chain([], name) === 1),
    locked: dials.filter((name) => cells?.every((open) => String(open) !== name)),
    isRim: dials.every((name) => play.filter((each) => each === name).length === edges(name)),
    isLike: (clicks) => after([clicks]).totals().board === after(play).totals().board,
    undoes(clicks) {
      const game = new Game({ start: marks });
      game.play(clicks);
      return game.totals().board === start;
    },
  };
}

const trap = (it) => it.isTrap && it.beatsGreed;
const doors = (count, clicks) => (it) =>
  it.doors.length === count && it.doors.reduce((sum, name) => sum + it.on(name), 0) === clicks;
const moves = (count) => (it) => it.strays.length === count;
const noRound = (it) => it.busiest < 4;
const round = (it) => it.busiest >= 4;

/** True of every best play. */
const CLAIMS = {
  "twice-through": (it) => it.busiest === 2,
  "from-a-corner": (it) => it.corners === 1,
  "long-way-round": (it) => it.busiest === 3,
  "trap-1": trap,
  "trap-2": (it) => trap(it) && it.looksPoor,
  "trap-3": trap,
  "trap-4": (it) => trap(it) && it.looksPoor,
  "door-1": doors(1, 1),
  "door-2": doors(1, 1),
  "door-3": doors(2, 2),
  "door-4": (it) => doors(1, 2)(it) && it.corners === 2,
  "door-5": (it) => doors(2, 2)(it) && it.on("0,0") === 1 && !it.doors.includes("0,0"),
  "four-corners": (it) => it.endsOnMarks,
  "middle-four": (it) => it.distinct === 4 && it.odometer.flat().filter((turns) => turns >= 4).length === 3,
  "trade-1": (it) => it.isLike("1,1x4") && String(it.locked) === "1,1",
  "trade-2": (it) => it.isLike(it.locked.map((name) => `${name}x4`).join(" ")),
  "trade-3": (it) => it.isLike(it.locked.join(" ")) && it.distinct === 1,
  "trade-4": (it) => it.isLike("0,1 1,0 2,2") && it.on("0,0") === 4,
  "trade-5": (it) => it.odometer.flat().filter((turns) => turns >= 4).length === 2,
  "nothing-1": (it) => it.isLike("") && it.isRim && it.strays.length === 0,
  "nothing-2": (it) => it.isLike("") && it.odometer.flat().every((turns) => turns >= 4),
  "nothing-3": (it) => it.undoes("1,0"),
  "nothing-4": (it) => it.undoes("1,1") && it.on("1,1") === 3,
  "nothing-5": (it) => it.undoes(it.play.join(" ")),
  "small-3": (it) => it.distinct < 3,
  "move-1": moves(1),
  "move-2": moves(1),
  "move-3": (it) => String(it.strays) === "4,0" && String(it.missing) === "0,2",
  "move-4": (it) => moves(2)(it) && !it.strays.includes("1,1"),
  "move-5": (it) => moves(2)(it) && it.strays.includes("3,0") && new Set(it.missing).size === 1,
  centre: (it) => it.on("1,1") === 4 && it.endsOnMarks && it.isLike("0,1 1,0 1,2 2,1"),
  corners: (it) => it.corners === 3 && it.distinct === 3 && it.endsOnMarks,
  "spiral-1": (it) => it.endsOnMarks && it.odometer.flat().filter((turns) => turns >= 4).length === 4,
  "spiral-2": (it) => it.endsOnMarks && it.rim > 0,
  "classic-11": (it) => it.on("2,2") === 11 && it.endsOnMarks && it.isLike("2,2x7 1,2 2,1 2,3 3,2"),
  "top-row": (it) => it.endsOnMarks,
  diagonal: (it) => it.distinct === 3,
  "two-dials": (it) => it.distinct === 2,
  cross: (it) => it.on("2,2") === 0,
  "five-dials": (it) => it.corners === 1 && it.on("2,2") === 7,
  "which-1": noRound,
  "which-2": noRound,
  "which-3": noRound,
  "which-4": round,
  "which-5": round,
  "home-3": noRound,
  "home-4": noRound,
  "home-5": (it) => it.distinct === 5 && it.play.length === 5,
  "classic-1": (it) => it.board.includes("RRRRR"),
  "classic-2": (it) => it.busiest === 2,
  "classic-3": (it) => it.distinct === 2 && new Set(it.play.map(([row]) => row)).size === 1,
  "classic-4": (it, all) => all.some((each) => each.endsOnMarks) && it.play.every((name) => name[2] < 2),
  "classic-5": (it) => it.beatsGreed,
  "classic-6": (it) => it.on("2,2") < 6,
  "classic-7": (it) => it.odometer.flat().filter((turns) => turns >= 4).length > 2,
  "classic-8": (it) => [1, 2].includes(it.on("2,2")),
  "classic-9": (_, all) => String(all.map((it) => it.distinct).sort()) === "3,8",
  "classic-10": (_, all) => all.some((it) => it.endsOnMarks) && all.length === 2,
  "classic-12": (it) => it.on("2,2") === 10,
  "high-camp": (_, all) => all.some((it) => String(it.strays) === "0,0,4,4" && it.missing.includes("2,2")),
  whirlpool: (it) => it.cycles.length > 0,
  pinwheel: (it) => it.cycles.length > 0,
  "square-7": (it) => it.rim > 0 && it.rim < 7,
  stripes: (it) => it.odometer.every((row) => row.some(Boolean)),
};

/** These state a rule or a way to work, and say nothing of a best play. */
const RULES = "first-click read-the-dials home-1 home-2 two-clicks corridor small-5 tower wide-world home-6";

function bestPlays(level) {
  const { start, steps, target, cells } = level.info();
  if (target === null) return [level.reasoning("").hint.solution.map(String)];
  return best({ start, steps, cells }).optima.map((counts) =>
    counts.flatMap((row, at) => row.flatMap((count, column) => Array(count).fill(`${at},${column}`))),
  );
}

test("every level has a tip, and every tip is a rule or is checked", () => {
  const tips = readFileSync("www/scenes/levels/tips.ts", "utf8");
  assert.deepEqual([...Object.keys(CLAIMS), ...RULES.split(" ")].sort(), Level.names().sort());
  for (const name of Level.names()) assert.match(tips, new RegExp(`^  "?${name}"?:`, "m"));
});

test("the levels beside the path, and no others, have names of their own", () => {
  const named = readFileSync("www/scenes/levels/boards.ts", "utf8").matchAll(/^ {2}"?([\w-]+)"?:/gm);
  assert.deepEqual(
    Array.from(named, ([, name]) => name),
    Level.chapters().at(-1).levels,
  );
});

for (const [name, claim] of Object.entries(CLAIMS)) {
  test(`the tip of ${name} is true`, () => {
    const level = new Level(name);
    const plays = bestPlays(level).map((play) => facts(level, play));
    assert.ok(plays.length > 0);
    for (const it of plays) assert.ok(claim(it, plays), it.play.join(" "));
  });
}
