import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

/** Refuses every import whose path matches. */
function noImports(regex, message) {
  return {
    "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
  };
}

const replayable = {
  "no-restricted-properties": [
    "error",
    {
      object: "Math",
      property: "random",
      message: "Use p.random, or a Random.",
    },
    ...["millis", "frameCount"].map((property) => ({
      property,
      message: "Count updates instead.",
    })),
  ],
  "no-restricted-globals": [
    "error",
    "Date",
    "performance",
    "window",
    "document",
    "setTimeout",
    "setInterval",
  ],
};

export default defineConfig(
  globalIgnores(["dist", "tools/bin", "tests/results", "tests/fixtures"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["lib/**"],
    rules: {
      ...replayable,
      ...noImports("^(?!\\./)|\\.\\./", "lib needs nothing but lib."),
    },
  },
  {
    files: ["sketches/**"],
    rules: {
      ...noImports(
        "^(?!p5$|\\.)|\\.\\./(gallery|tools|tests)/|/card$",
        "A sketch needs only p5 and lib, and never its card.",
      ),
    },
  },
  {
    files: ["gallery/**"],
    rules: noImports(
      "\\.\\./(tools|tests)/|/sketches/[^/]+/|/lib/(?!clock$|random$)",
      "The gallery names no game: ask the card.",
    ),
  },
);
