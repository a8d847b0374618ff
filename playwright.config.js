import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.js";

// A test's page is gone before V8's top compiler repays its work, which is a fifth of a page load's.
// The journeys and the benchmarks keep it.
const args = [...launchOptions.args, "--js-flags=--no-opt"];

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/support/serve-for-tests.js",
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores, since a worker often waits for a frame.
  workers: availableParallelism() + 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: { launchOptions: { ...launchOptions, args }, locale: "en-GB", serviceWorkers: "block" },
});
