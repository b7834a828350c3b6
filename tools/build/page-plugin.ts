import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { COLORS } from "../../sketches/look.ts";

const P5_PATH = createRequire(import.meta.url).resolve("p5/lib/p5.min.js");

/**
 * Gives the page the games' palette, and p5. p5 goes in unchanged, with its
 * notice, in a script of its own: the LGPL asks that it stay replaceable.
 */
export function pagePlugin(): Plugin {
  const palette = Object.entries(COLORS).map(
    ([name, color]) => `--${name}:${color}`,
  );
  return {
    name: "sketch-arcade:page",
    transformIndexHtml: {
      order: "post",
      handler: () => [
        {
          tag: "style",
          children: `:root{${palette.join(";")}}`,
          injectTo: "head",
        },
        {
          tag: "script",
          // Only the sandbox runs it.
          attrs: { id: "p5-library", type: "text/plain" },
          children: readFileSync(P5_PATH, "utf8"),
          injectTo: "body",
        },
      ],
    },
  };
}
