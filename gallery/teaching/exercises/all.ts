import { drats } from "./drats.ts";
import type { Exercise } from "./exercise.ts";
import { mrT } from "./mr-t.ts";
import { rockDodge } from "./rock-dodge.ts";

/** By the name of the game. */
export const EXERCISES = new Map<string, Exercise>([
  ["drats", drats],
  ["rock-dodge", rockDodge],
  ["mr-t", mrT],
]);
