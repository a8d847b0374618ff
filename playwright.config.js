import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/support/serve-for-tests.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: { launchOptions, locale: "en-GB", serviceWorkers: "block" },
});
