import type ts from "typescript";
import { namedFunctions } from "./functions.ts";

export interface Exercise {
  /** The functions to write, by file, in the order to write them. */
  functions: Record<string, string[]>;
  /** How to check by playing what the tests cannot. */
  checks: string[];
}

export const EXERCISES: Record<string, Exercise | undefined> = {
  drats: {
    functions: {
      "lib/drats.ts": ["judgeRoll"],
      "sketches/drats/sketch.ts": [
        "restart",
        "Die.reset",
        "Die.roll",
        "updateScore",
      ],
    },
    checks: [
      'The game opens with two blank dice, "no target" and a score of 0.',
      "Space shows 1 to 6 pips on each die, and their total joins the list of rolls.",
      "Setting or erasing a target leaves the score as it was.",
      'After "you lose", Space does nothing.',
      "R brings back the opening screen, also in the middle of a game.",
    ],
  },
  "rock-dodge": {
    functions: {
      "lib/rock-dodge.ts": [
        "addRock",
        "moveRocks",
        "scoreDodgedRocks",
        "takeHits",
        "movePlayer",
      ],
    },
    checks: [
      "The first rock comes after a second, and the score goes to 1.",
      "A rock that leaves shows its points at the bottom. If not, use `removeRock`.",
      'A hit shows "hit!" and costs one life, and the third ends the game.',
      "The player stops at both edges.",
    ],
  },
  "mr-t": {
    functions: {
      "lib/mr-t.ts": ["applyDrag", "moveTrain", "checkBoundary", "applyThrust"],
    },
    checks: [
      "The train gathers speed while you hold ↑, and coasts to rest when you let go.",
      "It leaves wholly before the next stop shows, and comes in as fast as it left.",
      "After Boston College comes the end of the line.",
    ],
  },
  starter: {
    functions: { "lib/starter.ts": ["isCaught"] },
    checks: [
      "A star that lands on the basket scores, and one beside it ends the game.",
    ],
  },
};

/** A file's text, with the body of each named function swapped for an error. */
export function emptyFunctions(
  file: ts.SourceFile,
  path: string,
  names: string[],
  /** In the page, a game that is half written must still open. */
  throws = true,
): string {
  let { text } = file;
  // From the end, so that each change leaves the earlier positions true.
  for (const { name, node, body } of namedFunctions(file).reverse()) {
    if (!names.includes(name)) continue;
    const indent = " ".repeat(
      file.getLineAndCharacterOfPosition(node.getStart()).character,
    );
    const empty = [
      "{",
      ...(throws
        ? [
            "  // Write this function, in place of the next line.",
            `  throw new Error("${name} is not written yet: see ${path}");`,
          ]
        : ["  // Write this function."]),
      "}",
    ];
    text =
      text.slice(0, body.getStart()) +
      empty.join(`\n${indent}`) +
      text.slice(body.end);
  }
  return text;
}
