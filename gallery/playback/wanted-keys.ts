// Which keys a user's code listens for, so that no alias takes one away from it.
import { changedFiles, type Files } from "../analysis/files";
import type { KeyNames } from "../store/input";
import { mentionsIn, spelledKey, treesOf } from "./key-mentions";

/** Gives a test of whether the files that differ from the original listen for a key. */
export function wantedKeys(
  files: Files,
  original: Files,
): (names: KeyNames) => boolean {
  const wanted = treesOf(changedFiles(files, original))
    .flatMap(mentionsIn)
    .map(({ key }) => spelledKey(key))
    .map((it) => (typeof it === "string" ? it.toLowerCase() : it));
  // A key that the text does not spell out could be any.
  if (wanted.includes(undefined)) return () => true;
  return ({ key, code, keyCode }) =>
    [key.toLowerCase(), code.toLowerCase(), keyCode].some((name) =>
      wanted.includes(name),
    );
}
