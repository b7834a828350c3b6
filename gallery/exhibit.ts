import type { Card, ChosenRolls, Key } from "../sketches/types.ts";
import type { Code, Files } from "./compile/files.ts";
import { isSameCode } from "./compile/imports.ts";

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
  /** This is the exercise, and its code has those files. */
  isExercise?: boolean;
  /** In an exercise, the files of the finished game. */
  finished?: Files;
}

/** The game that a sketch of one's own is filed under, however it began. */
export const OWN_GAME = "starter";

/** Whether work on this is a changed game of ours, and not a sketch of one's own. */
export function isOrigin({ name }: Exhibit): boolean {
  return name !== OWN_GAME;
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
