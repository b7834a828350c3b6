// The log of a link of version 1. docs/links.md gives the format.
import { namedKey } from "../../analysis/named-keys";
import { controlOf } from "../input";
import type { Entry } from "../recording";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The entries of a log, or undefined if the text is no log. */
export function readLogV1(keysText: string, log: string): Entry[] | undefined {
  const keys = (keysText.match(/\S+/g) ?? []).map((key) =>
    namedKey(key === "Space" ? " " : key),
  );
  const entryPattern = /(\d{0,9})(?:([A-Za-z])|_(\d{1,5})\.(\d{1,5})_)/y;
  const entries: Entry[] = [];
  let step = 0;
  while (entryPattern.lastIndex < log.length) {
    const match = entryPattern.exec(log);
    if (!match) return undefined;
    const [, wait, letter, x, y] = match;
    step += Number(wait);
    if (letter === undefined) {
      entries.push({ kind: "click", x: +x, y: +y, amount: 0, step });
      continue;
    }
    const key = keys.at(LETTERS.indexOf(letter.toLowerCase()));
    if (key === undefined) return undefined;
    const kind = LETTERS.includes(letter) ? "up" : "down";
    entries.push({ kind, ...key, step });
  }
  return entries;
}

/**
 * The log of a run that began in version 1, as it would be logged today. That
 * version logged no release in a game of turns, and some that had no press.
 */
export function withReleases(log: Entry[], length: number): Entry[] {
  const isTaps = takesTurns(log, length);
  const held = new Set<string>();
  return log.flatMap((entry): Entry[] => {
    if (entry.kind === "up")
      return held.delete(controlOf(entry)) ? [entry] : [];
    if (entry.kind !== "down") return [entry];
    if (isTaps) return [entry, { ...entry, kind: "up" }];
    held.add(controlOf(entry));
    return [entry];
  });
}

/** In a game of turns, the log starts with presses alone, and every step has some input. */
function takesTurns(log: Entry[], length: number): boolean {
  const isTurn = (step: number): boolean =>
    log[step]?.step === step && log[step].kind !== "up";
  const steps = new Set(log.map(({ step }) => step));
  return isTurn(0) && isTurn(1) && steps.size === length;
}
