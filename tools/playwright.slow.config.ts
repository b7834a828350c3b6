import { defineConfig } from "@playwright/test";
import config from "./playwright.config.ts";

export default defineConfig({
  ...config,
  grep: undefined,
  projects: [
    { name: "slow", testDir: "../tests/slow" },
    { name: "browser", testDir: "../tests/browser", grepInvert: /@quick/ },
  ],
  testMatch: "*.spec.ts", // a *.test.ts there is vitest's
  outputDir: "../tests/results/slow-browser",
  reporter: [
    ["list"],
    ["json", { outputFile: "../tests/results/slow-browser.json" }],
  ],
});
