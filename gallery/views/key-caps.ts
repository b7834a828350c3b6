import type { Key } from "../../sketches/types";
import { element } from "./dom";

const CAPS: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** A key and its aliases, drawn as key caps. */
export function keyCaps({ key, aliases = [] }: Key): HTMLElement[] {
  return [key, ...aliases].map((name) =>
    element(
      "kbd",
      { translate: "no" },
      CAPS[name] ?? (name.length === 1 ? name.toUpperCase() : name),
    ),
  );
}
