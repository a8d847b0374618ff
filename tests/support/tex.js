import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Why a test must be skipped, if this machine has no such TeX. */
export function lacks(program, file) {
  const works = (...[name, ...given]) => spawnSync(name, given).status === 0;
  const isThere = works(program, "--version") && works("kpsewhich", file) && works("pdftotext", "-v");
  return !isThere && `${program}, ${file} or Poppler is not installed`;
}

/** Compiles some files, and gives the log, the PDF's text and its first page as a PNG. */
export function compiled(program, files, main, dotsPerInch = 20) {
  const cwd = mkdtempSync(join(tmpdir(), "ten-steps-"));
  const run = (name, ...given) => execFileSync(name, given, { cwd, timeout: 120_000 });
  try {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), contents);
    }
    const { status, stdout } = spawnSync(program, ["-interaction=nonstopmode", "-halt-on-error", main], {
      cwd,
    });
    if (status !== 0) throw new Error(String(stdout).slice(-1500));
    return {
      log: readFileSync(join(cwd, `${main}.log`), "utf8"),
      text: String(run("pdftotext", "-layout", `${main}.pdf`, "-")),
      page: run("pdftoppm", "-png", "-singlefile", "-r", String(dotsPerInch), `${main}.pdf`),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
