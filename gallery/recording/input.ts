/** A key, by the three names that a KeyboardEvent has for it. */
export interface KeyNames {
  key: string;
  code: string;
  keyCode: number;
}

export interface KeyInput extends KeyNames {
  kind: "down" | "up";
}

/** Places are whole pixels of the sketch's own canvas. */
export interface MouseInput {
  /** A click is a press and its release at once, as links of version 1 have it. */
  kind: "move" | "press" | "release" | "double" | "wheel" | "click";
  x: number;
  y: number;
  /** Which button it is, or how far the wheel turned. */
  amount: number;
}

/** Something that a person does to a game. */
export type Input = KeyInput | MouseInput;

const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Enter: 13,
  Shift: 16,
  Escape: 27,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** A key that a card names. Links of version 1 depend on its keyCode. */
export function namedKey(key: string): KeyNames {
  let code = key === " " ? "Space" : key;
  if (/^[a-z]$/i.test(key)) code = `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) code = `Digit${key}`;
  const keyCode = Object.hasOwn(KEY_CODES, key)
    ? KEY_CODES[key]
    : key.toUpperCase().charCodeAt(0);
  return { key, code, keyCode };
}

export function isPress(input: Input): boolean {
  return input.kind === "down" || input.kind === "press";
}

export function isRelease(input: Input): boolean {
  return input.kind === "up" || input.kind === "release";
}

/** The same for a press and for its release. */
export function controlOf(input: Input): string {
  return "key" in input ? input.code || input.key : `button ${input.amount}`;
}

export function releaseOf(press: Input): Input {
  return "key" in press
    ? { ...press, kind: "up" }
    : { ...press, kind: "release" };
}

/** Keeps a list of the presses that are not yet released, by control. */
export function noteHeld(held: Map<string, Input>, input: Input): void {
  if (isPress(input)) held.set(controlOf(input), input);
  if (isRelease(input)) held.delete(controlOf(input));
}
