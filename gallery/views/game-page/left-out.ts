// What Open left out is said once, above the game that it opened.
import { byId } from "../dom";

const MOST_NAMED = 12;

const waiting = new Map<string, string>();

/** The names are of what was in its folder. The sentences are about files that came with it. */
export function noteLeftOut(
  workId: string,
  names: string[],
  sentences: string[] = [],
): void {
  const list = names.length > 0 ? [`Left out: ${shortList(names, ", ")}.`] : [];
  waiting.set(workId, shortList([...list, ...sentences], " "));
}

export function shortList(all: string[], between: string): string {
  const items = [...new Set(all)];
  const more = items.splice(MOST_NAMED).length;
  return [...items, ...(more > 0 ? [`and ${more} more`] : [])].join(between);
}

export function showLeftOut(workId = ""): void {
  const words = waiting.get(workId) ?? "";
  waiting.delete(workId);
  byId("left-out").hidden = words === "";
  byId("left-out-words").textContent = words;
  byId("left-out-seen").addEventListener(
    "click",
    () => (byId("left-out").hidden = true),
  );
}
