// A page that is closing cannot wait for IndexedDB. It leaves its last edits in
// localStorage, which takes them at once, and the next page stores them.
import { parseJson } from "../saved-sketch";
import { attempt, storedIds } from "./attempt";
import type { Change } from "./work";

const PREFIX = "sketch-arcade last edit ";

/** There is no room here for the bytes of files. */
export function leaveEdit(change: Change): void {
  const text = JSON.stringify({ ...change, bytes: {} });
  attempt(() => localStorage.setItem(PREFIX + change.row.id, text));
}

export function leftEdits(): Change[] {
  return storedIds(PREFIX)
    .map((id): Partial<Change> =>
      parseJson(localStorage.getItem(PREFIX + id) ?? ""),
    )
    .filter((it): it is Change => !!it.row);
}

export function forgetEdit(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
}
