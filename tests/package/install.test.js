import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const ROOT = resolve(import.meta.dirname, "../..");
const GIT_URL = pathToFileURL(ROOT).href;
const fromGit = { skip: !existsSync(join(ROOT, ".git")) && "this is not a git checkout" };

/** The builds from git share this checkout's compiled dependencies and wasm modules. */
const env = { ...process.env, CARGO_TARGET_DIR: resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target") };
const run = (cwd, program, ...given) =>
  execFileSync(program, given, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PROGRAM = `import "ten-steps";
import { load } from "ten-steps/engine";
const game = new (await load()).Game({ size: "5x5", steps: 10 });
game.play("0,0 4,1 2,2x5 2,3x3");
console.log(game.state().status);
`;

function emptyProject(context) {
  const folder = mkdtempSync(join(tmpdir(), "ten-steps-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  writeFileSync(join(folder, "play.js"), PROGRAM);
  return folder;
}

test("the packed package plays on a server, and its types check", (context) => {
  const folder = emptyProject(context);
  const packed = run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder)
    .trim()
    .split("\n")
    .at(-1);
  run(folder, "npm", "install", `./${packed}`);
  assert.equal(run(folder, "node", "play.js"), "won\n");

  const typed = `${PROGRAM}
    const element = document.createElement("ten-steps");
    element.addEventListener("ten-steps-change", ({ detail }) => detail.degrees.toFixed());
    // @ts-expect-error
    element.press("2", 2);`;
  writeFileSync(join(folder, "typed.ts"), typed);
  run(
    folder,
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
  );
});

test("the package installs from a git URL", fromGit, (context) => {
  const folder = emptyProject(context);
  run(folder, "npm", "install", `git+${GIT_URL}`);
  assert.equal(run(folder, "node", "play.js"), "won\n");
});

test("the command installs from a git URL", fromGit, (context) => {
  const folder = emptyProject(context);
  const quickly = ["--debug", "--config", "profile.dev.package.ten-steps-engine.opt-level=0"];
  run(
    folder,
    "cargo",
    "install",
    ...quickly,
    "--locked",
    "--root",
    folder,
    "--git",
    GIT_URL,
    "ten-steps-cli",
  );
  assert.match(
    run(folder, join(folder, "bin/ten-steps"), "play", "--clicks", "0,0 4,1 2,2x5 2,3x3"),
    /10,800°/,
  );
});
