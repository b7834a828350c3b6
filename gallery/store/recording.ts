import * as v from "valibot";
import type { Situation } from "../../sketches/types.ts";
import { namedKey } from "../analysis/named-keys.ts";
import type { Input } from "./input.ts";
import type { Items } from "./items.ts";

/** An input in the log. It acts after this many steps, as part of the next. */
export type Entry = Input & { step: number };

/** The real time at step 0. */
export const beganSchema = v.object({
  /** As Date.now gives it. */
  at: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e14)),
  /** How many minutes the player's clock was ahead of UTC. */
  zone: v.pipe(v.number(), v.integer(), v.minValue(-1440), v.maxValue(1440)),
});
export type Began = v.InferOutput<typeof beganSchema>;

export function beginningNow(): Began {
  const date = new Date();
  return { at: date.getTime(), zone: 0 - date.getTimezoneOffset() };
}

/** What happened in a run. It is never changed: a longer run is a new value. */
export interface Recording {
  seed: string;
  /** What the sketch had stored when the run began, if anything. */
  items?: Items;
  /** With none, as in our checks and in old links, it began at noon on one day. */
  began?: Began;
  log: readonly Entry[];
  /** How many steps the run has. */
  length: number;
}

export function blankRecording(seed: string): Recording {
  return { seed, log: [], length: 0 };
}

/** The run as far as this step. */
export function cutAt(recording: Recording, step: number): Recording {
  const { log } = recording;
  let count = log.length;
  while (count > 0 && log[count - 1].step >= step) count--;
  const kept = count === log.length ? log : log.slice(0, count);
  return { ...recording, log: kept, length: step };
}

/** The run with more inputs, which all act after this many steps. */
export function withInputs(
  recording: Recording,
  step: number,
  inputs: Input[],
): Recording {
  if (inputs.length === 0) return recording;
  const entries = inputs.map((input) => ({ ...input, step }));
  return { ...recording, log: recording.log.concat(entries) };
}

/** The run that a card's moves make. In a game of turns, each step is a tap. */
export function recordMoves(
  { moves = [] }: Situation,
  seed: string,
  takesTurns: boolean,
): Recording {
  const log: Entry[] = [];
  const add = (kind: "down" | "up", key: string, step: number): void =>
    void log.push({ kind, ...namedKey(key), step });
  let length = 0;
  let held: string | undefined;

  for (const { key, steps } of moves) {
    if (!takesTurns) {
      if (held !== undefined && held !== key) add("up", held, length);
      if (key !== undefined && key !== held) add("down", key, length);
      held = key;
      length += steps;
    } else if (key !== undefined) {
      for (let tap = 0; tap < steps; tap++, length++) {
        add("down", key, length);
        add("up", key, length);
      }
    }
  }
  return { ...blankRecording(seed), log, length };
}
