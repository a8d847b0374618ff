// Every embed on a page shares one wasm, so no argument may panic it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { load } from "ten-steps/engine";
import { damaged, seeded } from "../support/fuzz.js";

const engine = await load();
const below = seeded(9);
const ODD = [
  undefined,
  null,
  -1,
  0,
  1.5,
  Number.NaN,
  2 ** 32,
  2 ** 53,
  10n ** 30n,
  "",
  "x",
  true,
  [],
  [[]],
  {},
  () => {},
  Symbol("odd"),
  new Uint8Array(3),
];

/** The same shape with one part spoiled. */
function spoiled(value) {
  if (below(5) === 0 || value instanceof Uint8Array) return ODD[below(ODD.length)];
  if (typeof value === "string") return damaged(value, below);
  if (typeof value !== "object" || value === null) return ODD[below(ODD.length)];
  const keys = Object.keys(value);
  const key = keys[below(keys.length)];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoiled(value[key]) });
}

const GRAPH = "a <-> b; b <-> c; a -> d; c -> d";
const game = new engine.Game({ size: "3x3" });
const group = new engine.Group({ size: "3x3" });
const network = new engine.Network(GRAPH);
const pile = engine.identityPile(3);
const limited = (options) => (typeof options === "object" ? { ...options, timeLimit: 1 } : options);

const CALLS = [
  [
    (options) => new engine.Game(options).frame(2),
    {
      size: "2x2",
      start: "UR/DL",
      steps: 9,
      target: 900,
      history: { moves: ["0:0:0,0 1,1x2", "1:1:"], cursor: 1 },
    },
  ],
  [(row, column) => game.click(row, column), 1, 1],
  [(index) => game.takeOut(index), 0],
  [(turn) => game.frame(turn), 3],
  [(question) => engine.play(question), { size: "2x2", counts: "1 0\n2 3" }],
  [(question) => engine.inverse(question), { size: "3x2", clicks: "0,0 1,1x5" }],
  [(question) => engine.tour(question), { graph: GRAPH, chips: "a=100 b=50" }],
  [
    (question) => engine.stabilize(question),
    { graph: "{0: {}, 1: {0: 1, 2: 3}, 2: [0, 0, 1]}", chips: "4 9" },
  ],
  [(board, cells) => group.reach(board, cells), "URU/UUU/UUU", "0,0 1,1"],
  [(k) => group.torsion(k), "2"],
  [(options) => engine.best(limited(options)), { start: "UR/LL", steps: "3", clicks: "0,0", atLeast: 5 }],
  [(options) => engine.advise(limited(options)), { start: "UR/LL", steps: "3", clicks: "0,0", target: 500 }],
  [(name, clicks) => new engine.Level(name).reasoning(clicks).hint, "home-2", "0,0x2"],
  [(date) => engine.Level.daily(date).info(), "2027-03-14"],
  [(date) => engine.Level.dailyRiddle(date).info(), "2027-03-14"],
  [(options) => new engine.Drawing(options).advance(0), { side: "9" }],
  [(given, row) => new engine.Field(given).heap(row, 0, 4), pile, 1],
  [(given, palette) => engine.sandpilePng(given, palette), pile, "safe"],
  [(move) => network.after(move).takeMotion(), { do: "addEdge", vertex: 0, to: 3 }],
  [(move) => network.after(move).takeMotion(), { do: "makeFirings", counts: "a=0 b=0" }],
  [
    (options) => new engine.EuclidGame(options).state(),
    { numbers: "5 3; 12 8", subtract: "3 8", moves: "5-3 2:12-8" },
  ],
  [(first, second) => engine.euclid(first, second), "1e30", "77"],
  [(range) => engine.euclidChance(range), "1 100"],
  [(text, least, most) => engine.readNumber(text, least, most), "1,000", 0, 5000],
  [
    (options) => new engine.Figure(options).svg(),
    { size: "2x2", clicks: "0,1", show: "inverse", width: 200, title: "<b>" },
  ],
];

test("spoiled arguments are refused with a cause, and never crash the wasm", () => {
  for (const [call, ...sound] of CALLS) {
    call(...sound);
    for (let round = 0; round < 250; round++) {
      const given = Object.values({ ...sound, ...spoiled(sound) }).slice(0, sound.length);
      try {
        call(...given);
      } catch (error) {
        assert.ok(error.code && error.chinese, `${call}: ${error}: ${inspect(given)}`);
      }
    }
  }
  assert.equal(engine.play({ clicks: "2,2" }).turns, 3);
});
