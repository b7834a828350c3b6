// What kind of work something is. The reader of a saved sketch decides, once.
import type { Assignment, Draft } from "./assignment.ts";

/** What the code began as. */
export type Origin =
  /** A sketch of one's own: blank, Star Catch, or opened from files. */
  | { kind: "own" }
  /** One of the gallery's games. */
  | { kind: "game" }
  /** The exercise of one of those games. */
  | { kind: "exercise" }
  /** A student's copy of a teacher's assignment. */
  | { kind: "student"; assignment: Assignment };

export type Kind =
  | Origin
  /** A teacher's copy, which has the solution. */
  | { kind: "teacher"; draft: Draft; origin: Origin };

/** The game that addresses and saved files give for a sketch of one's own. */
export const OWN_GAME = "starter";

/** For code that is no exercise, and no assignment. */
export function originOfGame(game: string): Origin {
  return { kind: game === OWN_GAME ? "own" : "game" };
}

/** It leaves out the other fields of what it is given. */
export function originOf(work: Kind): Origin {
  if (work.kind === "teacher") return work.origin;
  if (work.kind !== "student") return { kind: work.kind };
  return { kind: "student", assignment: work.assignment };
}

/** Whether it has functions left to write, and checks to pass. */
export function isHomework({ kind }: Kind): boolean {
  return kind === "exercise" || kind === "student";
}
