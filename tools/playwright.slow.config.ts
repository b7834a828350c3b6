import { defineConfig } from "@playwright/test";
import config from "./playwright.config.ts";

export default defineConfig({
  ...config,
  projects: [{ name: "own process" }],
  testDir: "../tests/slow",
  testMatch: "*.spec.ts", // a *.test.ts there is vitest's
  outputDir: "../tests/results/slow-browser",
  reporter: [
    ["list"],
    ["json", { outputFile: "../tests/results/slow-browser.json" }],
  ],
});
