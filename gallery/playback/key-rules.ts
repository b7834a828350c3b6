// Which input does what to the timeline, by the keys that a card lists.
import type { Key } from "../../sketches/types";
import type { Input } from "../recording/input";

const MODIFIER = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

/** In a pause a held key waits for Step, but a key such as R cannot. */
export function actsInPause(input: Input, keys: Key[]): boolean {
  if (!("key" in input))
    return input.kind === "press" || input.kind === "release";
  const isHeld = keys.some(({ key, hold }) => hold && key === input.key);
  return input.kind === "down" && !isHeld;
}

/** Whether a press takes over from the recording. With no keys listed, any may. */
export function takesOver(press: Input, keys: Key[]): boolean {
  if (!("key" in press)) return true;
  if (keys.length === 0) return !MODIFIER.test(press.key);
  return keys.some(({ key }) => key === press.key);
}
