// What Open left out is said once, above the game that it opened.
import { byId } from "../dom";

const MOST_NAMED = 12;

const waiting = new Map<string, string[]>();

export function noteLeftOut(workId: string, names: string[]): void {
  waiting.set(workId, [...new Set(names)]);
}

export function showLeftOut(workId = ""): void {
  const names = waiting.get(workId) ?? [];
  waiting.delete(workId);
  const more =
    names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "";
  byId("left-out").hidden = names.length === 0;
  byId("left-out-words").textContent =
    names.length > 0
      ? `Left out: ${names.slice(0, MOST_NAMED).join(", ")}${more}.`
      : "";
  byId("left-out-seen").addEventListener(
    "click",
    () => (byId("left-out").hidden = true),
  );
}
