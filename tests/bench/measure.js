import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median time of `work`, in milliseconds. */
export function timed(runs, work) {
  const once = (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  };
  return median(Array.from({ length: runs }, once));
}

export async function inBrowser(work, pages) {
  const server = await serve(pages);
  const browser = await chromium.launch(launchOptions);
  try {
    await work(browser, server);
  } finally {
    await browser.close();
    server.close();
  }
}

export const COMMAND = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/ten-steps`;

/** Another checkout to compare with, in which the site and the release command have been built. */
const other = process.env.TEN_STEPS_BASELINE;
export const BASELINE = other && {
  command: `${other}/target/release/ten-steps`,
  engine: pathToFileURL(`${other}/dist/engine.js`).href,
};

/** The peak memory of a shell command, by GNU time. */
export const peakMegabytes = (command) =>
  Number(
    spawnSync("/usr/bin/time", ["-f%M", ...command.split(" ")], { stdio: ["ignore", "ignore", "pipe"] })
      .stderr,
  ) / 1024;
