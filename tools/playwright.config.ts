import { defineConfig } from "@playwright/test";
import { testOptions } from "./find-browser.ts";

export default defineConfig({
  testDir: "../tests/browser",
  outputDir: "../tests/results/browser",
  reporter: [
    ["list"],
    ["json", { outputFile: "../tests/results/browser.json" }],
  ],
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: testOptions(),
    viewport: { width: 1280, height: 720 },
  },
});
