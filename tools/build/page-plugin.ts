import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { COLORS } from "../../sketches/look.ts";

function p5File(path: string): string {
  return readFileSync(
    createRequire(import.meta.url).resolve(`p5/${path}`),
    "utf8",
  );
}

/**
 * Gives the page the games' palette, p5 and its licence. p5 goes in unchanged, with its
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
      handler: (html) => ({
        html: html.replace("{{p5 licence}}", () =>
          p5File("license.txt").replaceAll("<", "&lt;").replaceAll("\f", ""),
        ),
        tags: [
          {
            tag: "style",
            children: `:root{${palette.join(";")}}`,
            injectTo: "head",
          },
          {
            tag: "script",
            // Only the sandbox runs it.
            attrs: { id: "p5-library", type: "text/plain" },
            children: p5File("lib/p5.min.js"),
            injectTo: "body",
          },
        ],
      }),
    },
  };
}
