import { createHash } from "node:crypto";

export const sha256 = (cells) => createHash("sha256").update(cells).digest("hex");

/** SHA-256 of the rows, one byte a cell. */
export const IDENTITIES = {
  128: "92009eba8f290a4876f21bbed21768e15fa72ad50aa18c212340cc84561053b3",
  243: "5b0cb423bfe52bd05c9540b26a97621f059df04e6e8a9e81d950b3d09998368c",
  521: "755259f0ca58e56c77c3f2b478941df341b383afc277cda0f3a3ae7b85befbf5",
};

export const PILES = {
  65536: "53a9ba66849997b71ecd3b5d2375874ad9fef23c1db2c4383113f29ffdec2f34",
  1048576: "a946118fa6979c1d688196ec2383ac67983bd6906802e47191571fb093f97d4e",
  30000000: "aaeadd65c17fb7737eee15d10f2b7cf256d1e3e00800921cb62cb9a41ac67f6c",
};
