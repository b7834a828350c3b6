import type { Key } from "../../sketches/types";
import { element } from "./dom";

const CAPS: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

export function capOf(key: string): string {
  return CAPS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** A key and its aliases, drawn as key caps. */
export function keyCaps({ key, aliases = [] }: Key): HTMLElement[] {
  return [key, ...aliases].map((name) =>
    element("kbd", { translate: "no" }, capOf(name)),
  );
}
