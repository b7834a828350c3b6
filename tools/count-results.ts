// Prints "N passed, N failed" from the reports of vitest and Playwright.
// Its argument is the exit code of the test command.
import { existsSync, readFileSync } from "node:fs";

interface Report {
  numPassedTests?: number;
  numFailedTests?: number;
  stats?: { expected: number; unexpected: number; flaky: number };
}

let passed = 0;
let failed = 0;
for (const name of ["unit", "browser", "slow-unit", "slow-browser"]) {
  const path = `tests/results/${name}.json`;
  if (!existsSync(path)) continue;
  const { numPassedTests, numFailedTests, stats }: Report = JSON.parse(
    readFileSync(path, "utf8"),
  );
  passed += stats ? stats.expected : (numPassedTests ?? 0);
  failed += stats ? stats.unexpected + stats.flaky : (numFailedTests ?? 0);
}

// A step with no report, such as the linter, counts as one failure.
if (process.argv[2] !== "0" && failed === 0) failed = 1;
console.log(`${passed} passed, ${failed} failed`);
