import type { Card, ChosenRolls, Key } from "../sketches/types.ts";
import type { Code, Files } from "./analysis/files.ts";
import { isSameCode } from "./analysis/imports.ts";
import type { Assignment } from "./store/assignment.ts";

/** A folder of sketches/, as the page holds it. */
export interface Exhibit {
  /** The folder's name, in the form that an address uses. */
  name: string;
  card: CardFacts;
  code: Code;
  /** Its code does not parse, so its card could not be read. */
  isBroken?: boolean;
  /** If it has an exercise, the files in which functions are left to write. */
  emptied?: Files;
  /** This is the exercise, or a teacher's assignment. Its code is as students get it. */
  isExercise?: boolean;
  /** In an exercise, the files of the finished game. */
  finished?: Files;
  assignment?: Assignment;
}

/** The game that a sketch of one's own is filed under, however it began. */
export const OWN_GAME = "starter";

/** Whether work on this changes code that was given, and is not a sketch of one's own. */
export function isOrigin({ name, assignment }: Exhibit): boolean {
  return name !== OWN_GAME || !!assignment;
}

/** Whether this code is not the gallery's own. An exercise never is. */
export function isChanged(code: Code, exhibit: Exhibit): boolean {
  return !!exhibit.isExercise || !isSameCode(code, exhibit.code);
}

export function asExercise(exhibit: Exhibit): Exhibit {
  const { code, emptied } = exhibit;
  if (!emptied || exhibit.isExercise) return exhibit;
  const files = { ...code.files, ...emptied };
  return {
    ...exhibit,
    code: { ...code, files },
    isExercise: true,
    finished: code.files,
  };
}

/** The code is a student's. Only its files are put back as they were given. */
export function asAssignment(
  { name, card }: Exhibit,
  code: Code,
  assignment: Assignment,
): Exhibit {
  return {
    name,
    card: { ...card, title: assignment.title },
    code: { ...code, files: assignment.given },
    isExercise: true,
    assignment,
  };
}

/** Whether this is the exercise of one of our games. */
export function isOurExercise({ isExercise, assignment }: Exhibit): boolean {
  return !!isExercise && !assignment;
}

/** All of sketches/. */
export interface Collection {
  exhibits: Exhibit[];
  /** These have an address, but no card on the front page. */
  unlisted: Exhibit[];
  /** A message for each folder that has something wrong. */
  problems: string[];
}

type Facts<Part> = {
  [
    Field in keyof Part as Part[Field] extends (...args: never[]) => unknown
      ? never
      : Field
  ]: Part[Field];
};

/** A card without its functions, which run only in the sandbox. */
export interface CardFacts extends Pick<
  Card,
  "rules" | "order" | "cover" | "scenarios" | "settings" | "sliders"
> {
  title: string;
  idea: string;
  keys: Key[];
  chosenRolls?: Facts<ChosenRolls>;
  overlay?: Facts<NonNullable<Card["overlay"]>>;
  plot?: Facts<NonNullable<Card["plot"]>>;
  experiment?: Facts<NonNullable<Card["experiment"]>>;
}
