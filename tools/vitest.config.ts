import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/slow/**"],
    maxWorkers: "100%", // by default, two cores would get one
    testTimeout: 60_000,
    reporters: ["default", ["json", { outputFile: "tests/results/unit.json" }]],
    coverage: {
      include: ["lib/**"],
      reporter: ["text"],
      reportsDirectory: "tests/results/coverage",
      thresholds: { 100: true },
    },
  },
});
