// Tells the lines that a student wrote from those that they were given.
import type { Files, Place } from "./files.ts";

/** A line is the student's if the file that they were given has none like it. */
export function isOwnLine(
  { path, line }: Place,
  files: Files,
  givenFiles: Files,
): boolean {
  const linesOf = (text = ""): string[] =>
    text.split("\n").map((it) => it.trim());
  const written = linesOf(files[path])[line - 1];
  return !!written && !linesOf(givenFiles[path]).includes(written);
}

/** The student's last line on the way to an error. The trail starts at the error. */
export function ownPlace(
  trail: Place[],
  files: Files,
  givenFiles: Files,
): Place | undefined {
  return trail.find((place) => isOwnLine(place, files, givenFiles));
}
