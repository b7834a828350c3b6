import type { Key } from "../../sketches/types";

const MODIFIERS = ["Control", "Meta", "Alt"];

/** A key's name with Shift and Caps Lock left out, as a card gives it. */
export function plainKey(key: string): string {
  return key.length === 1 ? key.toLowerCase() : key;
}

/** The key of an event. In another alphabet, the Latin letter in its place. */
export function keyOf(event: KeyboardEvent): string {
  // Many keys of a Hindi keyboard give a vowel's mark, which is not a letter.
  const isOtherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(
    event.key,
  );
  const letter = /^Key([A-Z])$/.exec(event.code)?.[1];
  return plainKey(isOtherAlphabet && letter ? letter : event.key);
}

/** The key of the card that this key stands for, if any. */
export function findKey(keys: Key[], pressed: string): Key | undefined {
  return keys.find(({ key, aliases = [] }) =>
    [key, ...aliases].map(plainKey).includes(pressed),
  );
}

/** Tab, and a key with Ctrl, Cmd or Alt, unless that is how it is typed. */
export function isForBrowser(event: KeyboardEvent): boolean {
  if (event.key === "Tab") return true;
  if (MODIFIERS.includes(event.key) || event.getModifierState("AltGraph"))
    return false;
  return event.ctrlKey || event.metaKey || event.altKey;
}

const CAPS: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** What is printed on a key. */
export function capOf(key: string): string {
  return CAPS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}
