import { defineConfig } from "@playwright/test";
import { testOptions } from "./find-browser.ts";

const launchOptions = testOptions();
/**
 * No sketch hangs or crashes in these, so a game's frame can share the page's
 * process, as it does in Safari. A frame of play then costs about half as much.
 */
const ONE_PROCESS =
  /[/\\](assets|editor|elements|friend|games|input|layout|lessons|links|open|ordinary|other-settings|page|panels|run|same-as-p5|set-up|take-home|time|touch|typing)\.spec\.ts$/;

export default defineConfig({
  testDir: "../tests/browser",
  outputDir: "../tests/results/browser",
  reporter: [
    ["list"],
    ["json", { outputFile: "../tests/results/browser.json" }],
  ],
  grep: /@quick/,
  forbidOnly: true,
  fullyParallel: true,
  workers: 3, // two cores need three, because each often waits for a frame
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    viewport: { width: 1280, height: 720 },
  },
  projects: [
    { name: "own process", testIgnore: ONE_PROCESS },
    {
      name: "one process",
      testMatch: ONE_PROCESS,
      use: {
        launchOptions: {
          ...launchOptions,
          args: launchOptions.args?.filter((it) => it !== "--site-per-process"),
        },
      },
    },
  ],
});
