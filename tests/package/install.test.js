import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const ROOT = resolve(import.meta.dirname, "../..");
const GIT_URL = pathToFileURL(ROOT).href;
const fromGit = { skip: !existsSync(join(ROOT, ".git")) && "this is not a git checkout" };
const ON_WINDOWS = process.platform === "win32";

/**
 * The builds from git share this checkout's compiled dependencies and wasm modules, except on
 * Windows, where they could not replace the running xtask.
 */
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", ON_WINDOWS ? "from-git" : "");
// npm's cache holds every package by now, and it passes these on to the installs that it starts.
const FROM_CACHE = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };
const options = {
  env: { ...process.env, ...FROM_CACHE, CARGO_TARGET_DIR: TARGET },
  encoding: "utf8",
  stdio: "pipe",
};
const run = (cwd, program, ...given) => execFileSync(program, given, { cwd, ...options });
const node = (cwd, ...given) => run(cwd, process.execPath, ...given);
/** On Windows only a shell can start npm. Shells differ in their quoting, so `words` holds no paths. */
const npm = (cwd, words) => execSync(`npm ${words}`, { cwd, ...options });

const PROGRAM = `import "ten-steps";
import { load } from "ten-steps/engine";
const game = new (await load()).Game({ size: "5x5", steps: 10 });
game.play("0,0 4,1 2,2x5 2,3x3");
console.log(game.state().status);
`;

function emptyFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "ten-steps-"));
  context.after(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  return folder;
}

function projectUsing(context, source) {
  const folder = emptyFolder(context);
  const manifest = { type: "module", dependencies: { "ten-steps": source } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(folder, "play.js"), PROGRAM);
  npm(folder, "install");
  return folder;
}

/** Packs a copy without scripts. npm 10 runs `prepare` whatever it is told, and other tests are reading dist/. */
function pack(context) {
  const folder = emptyFolder(context);
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const file of manifest.files) cpSync(join(ROOT, file), join(folder, file), { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  return join(folder, npm(folder, "pack --silent").trim());
}

test("the packed package plays on a server, and its types check", (context) => {
  const folder = projectUsing(context, `file:${pack(context)}`);
  assert.equal(node(folder, "play.js"), "won\n");

  writeFileSync(join(folder, "post.md"), "<ten-steps></ten-steps>");
  npm(folder, "exec --no -- ten-steps-bake post.md --out baked");
  assert.match(readFileSync(join(folder, "baked/post.md"), "utf8"), /^<ten-steps><img /);

  const typed = `${PROGRAM}
    const element = document.createElement("ten-steps");
    element.addEventListener("ten-steps-change", ({ detail }) => detail.degrees.toFixed());
    // @ts-expect-error
    element.press("2", 2);`;
  writeFileSync(join(folder, "typed.ts"), typed);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  node(folder, tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts");
});

test("the package installs from a git URL", fromGit, (context) => {
  const folder = projectUsing(context, `git+${GIT_URL}`);
  assert.equal(node(folder, "play.js"), "won\n");
});

test("the command installs from a git URL", fromGit, (context) => {
  const folder = emptyFolder(context);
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
  const command = join(folder, "bin", ON_WINDOWS ? "ten-steps.exe" : "ten-steps");
  assert.match(run(folder, command, "play", "--clicks", "0,0 4,1 2,2x5 2,3x3"), /10,800°/);
});
