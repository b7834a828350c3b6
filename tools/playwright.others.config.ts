import { defineConfig } from "@playwright/test";
import config from "./playwright.config.ts";

// These tests make links in Chromium, and start the other browser themselves.
export default defineConfig({
  ...config,
  grep: undefined,
  reporter: "list",
  workers: 1,
  projects: ["firefox", "webkit"].map((name) => ({
    name,
    testDir: `../tests/${name}`,
    outputDir: `../tests/results/${name}`,
  })),
});
