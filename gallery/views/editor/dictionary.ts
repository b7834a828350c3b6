import words from "virtual:p5-words";
import type { Dictionary } from "../../compile/spelling";

const GLOBALS = new Set(Object.getOwnPropertyNames(window));

const OWNERS: object[] = [
  Math,
  JSON,
  Object,
  Array,
  Number,
  Date,
  console,
  document,
  window,
  ...[Array, String, Number, Map, Set, Date, RegExp, Promise, Function].map(
    (it) => it.prototype,
  ),
  ...[
    KeyboardEvent,
    WheelEvent,
    HTMLCanvasElement,
    CanvasRenderingContext2D,
  ].map((it) => it.prototype),
];
/** p5 has these too, but its types leave them out. */
const UNLISTED = ["canvas", "delta", "levels"];

export const DICTIONARY: Dictionary = {
  p5: new Set(Object.keys(words.names)),
  isGlobal: (name) => GLOBALS.has(name),
  isField: (name) =>
    [...words.fields, ...UNLISTED].includes(name) ||
    OWNERS.some((owner) => name in owner),
};
