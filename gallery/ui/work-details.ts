// How a list of work tells one piece from another.
import type { Work } from "../store/browser/work";

/** When the work was last changed. This year goes without saying. */
export function timeOf({ savedAt }: Pick<Work, "savedAt">): string {
  const time = new Date(savedAt);
  const isThisYear = time.getFullYear() === new Date().getFullYear();
  return time.toLocaleString(undefined, {
    year: isThisYear ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function fileStateOf({ isInFile }: Work): string {
  return isInFile ? "saved to a file" : "not saved to a file";
}
