import type { KeyNames } from "../analysis/named-keys.ts";

// A link gives each kind by its place in these lists.
/** A click is a press and its release at once: after a tap, or in a link of version 1. */
export const MOUSE_KINDS = [
  "move",
  "press",
  "release",
  "double",
  "wheel",
  "click",
] as const;
export const FINGER_KINDS = ["touch", "slide", "lift"] as const;
/** On one of the sketch's buttons or sliders: a press, a slider's new place, and a release. */
export const ELEMENT_KINDS = ["push", "set", "free"] as const;
/** The mouse comes onto an element, and leaves it. */
export const HOVER_KINDS = ["over", "out"] as const;
/** A slider's place is logged as so many of these parts of its range. */
export const SLIDER_PARTS = 1_000_000;

export interface KeyInput extends KeyNames {
  kind: "down" | "up";
}

/** The mouse, or a finger. Places are whole pixels of the sketch's own canvas. */
export interface PointerInput {
  kind: (
    | typeof MOUSE_KINDS
    | typeof FINGER_KINDS
    | typeof ELEMENT_KINDS
    | typeof HOVER_KINDS
  )[number];
  x: number;
  y: number;
  /** Which button, finger or element it is, or how far the wheel turned. */
  amount: number;
}

/** Something that a person does to a game. */
export type Input = KeyInput | PointerInput;

export function isFinger(input: Input): boolean {
  return FINGER_KINDS.some((kind) => kind === input.kind);
}

export function isOnElement(input: Input): boolean {
  return [...ELEMENT_KINDS, ...HOVER_KINDS].some((kind) => kind === input.kind);
}

export function isHover(input: Input): boolean {
  return HOVER_KINDS.some((kind) => kind === input.kind);
}

export function isMove(input: Input): boolean {
  return ["move", "slide", "set"].includes(input.kind) || isHover(input);
}

export function isPress(input: Input): boolean {
  return ["down", "press", "touch", "push"].includes(input.kind);
}

export function isRelease(input: Input): boolean {
  return ["up", "release", "lift", "free"].includes(input.kind);
}

/** The same for a press and for its release. */
export function controlOf(input: Input): string {
  if ("key" in input) return input.code || input.key;
  if (isHover(input)) return `hover ${input.amount}`;
  if (isOnElement(input)) return `element ${input.amount}`;
  return `${isFinger(input) ? "finger" : "button"} ${input.amount}`;
}

export function releaseOf(press: Input): Input {
  if ("key" in press) return { ...press, kind: "up" };
  if (isOnElement(press)) return { ...press, kind: "free" };
  return { ...press, kind: isFinger(press) ? "lift" : "release" };
}

/** Keeps a list of the presses that are not yet released, by control. */
export function noteHeld(held: Map<string, Input>, input: Input): void {
  if (isPress(input)) held.set(controlOf(input), input);
  if (isRelease(input)) held.delete(controlOf(input));
}
