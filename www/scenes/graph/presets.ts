const GRID = "a -- b -- c; d -- e -- f; g -- h -- i; a -- d -- g; b -- e -- h; c -- f -- i";
const TRIANGLE = "a -- b -- c -- a";

/** Each graph with a pile to start from. */
export const PRESETS = {
  article: ["a <-> b; b <-> c; a -> d; c -> d", "2 2 2"],
  path: ["s -- a -- b -- c -- d; sink s", "0 0 4 2"],
  cycle: ["s -- a -- b -- c -- d -- e -- s; sink s", "0 1 5 1 0"],
  complete: ["a -- b -- c -- s -- a -- c; b -- s; sink s", "6 2 1"],
  wheel: ["a -- b -- c -- d -- e -- a; a -- s -- b; c -- s -- d; e -- s; sink s", "7 2 2 2 2"],
  grid: [
    `${GRID}; a -> s 2; c -> s 2; g -> s 2; i -> s 2; b -> s; d -> s; f -> s; h -> s`,
    "3 3 3 3 4 3 3 3 3",
  ],
  oneWay: ["a -> b 2; b -> c 2; c -> a; a -> c; c -> s", "6 0 0"],
  settles: [TRIANGLE, "2 0 0"],
  forever: [TRIANGLE, "2 1 0"],
} as const;
