// How a list of work tells one piece from another.
import type { Work } from "../work/shelf";

/** When the work was last changed. */
export function timeOf({ savedAt }: Work): string {
  return new Date(savedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

export function fileStateOf({ isInFile }: Work): string {
  return isInFile ? "saved to a file" : "not saved to a file";
}
