// The log of a link of version 2 or later. docs/links.md gives the format.
import type { KeyNames } from "../../analysis/named-keys";
import {
  ELEMENT_KINDS,
  FINGER_KINDS,
  HOVER_KINDS,
  MOUSE_KINDS,
} from "../input";
import type { Entry } from "../recording";
import { pack, unpack } from "./packing";

/** The first version of link whose log is as writeLog writes it. */
export const LOG_VERSION = 4;
const POINTER_KINDS = [
  ...MOUSE_KINDS,
  ...FINGER_KINDS,
  ...ELEMENT_KINDS,
  ...HOVER_KINDS,
];
/** How many of those each earlier version had. */
const KINDS_BY_VERSION: Record<number, number | undefined> = { 2: 6, 3: 12 };
const LONGEST_KEY_NAME = 100;

export function writeLog(log: readonly Entry[]): string {
  if (log.length === 0) return "";
  const keys = new Map<string, number>();
  const keyTable: number[] = [];
  // Like is kept with like, because that packs far smaller.
  const [waits, kinds, amounts, xs, ys]: number[][] = [[], [], [], [], []];
  let [step, x, y] = [0, 0, 0];

  for (const entry of log) {
    waits.push(entry.step - step);
    step = entry.step;
    if ("key" in entry) {
      const id = JSON.stringify([entry.key, entry.code, entry.keyCode]);
      const index = keys.get(id) ?? keys.size;
      if (!keys.has(id))
        keyTable.push(entry.keyCode, ...spell(entry.key), ...spell(entry.code));
      keys.set(id, index);
      kinds.push(
        POINTER_KINDS.length + 2 * index + Number(entry.kind === "up"),
      );
    } else {
      kinds.push(POINTER_KINDS.indexOf(entry.kind));
      amounts.push(entry.amount);
      xs.push(entry.x - x);
      ys.push(entry.y - y);
      ({ x, y } = entry);
    }
  }
  const numbers = [
    keys.size,
    keyTable,
    log.length,
    waits,
    kinds,
    amounts,
    xs,
    ys,
  ];
  return pack(toBytes(numbers.flat()));
}

/** Throws if the text is no log. */
export function readLog(text: string, version: number): Entry[] {
  if (text === "") return [];
  const pointerKinds = POINTER_KINDS.slice(0, KINDS_BY_VERSION[version]);
  const numbers = fromBytes(unpack(text));
  let at = 0;
  function take(count: number): number[] {
    if (count < 0 || at + count > numbers.length) throw new RangeError();
    return numbers.slice(at, (at += count));
  }
  const next = (): number => take(1)[0];
  function word(): string {
    const length = next();
    if (length > LONGEST_KEY_NAME) throw new RangeError();
    return String.fromCharCode(...take(length));
  }

  const keys: KeyNames[] = [];
  for (let left = next(); left > 0; left--)
    keys.push({ keyCode: next(), key: word(), code: word() });
  const count = next();
  const [waits, kinds] = [take(count), take(count)];
  const mice = kinds.filter((kind) => kind < pointerKinds.length).length;
  const [amounts, xs, ys] = [take(mice), take(mice), take(mice)];
  if (at < numbers.length) throw new RangeError();

  let [step, mouse, x, y] = [0, 0, 0, 0];
  return kinds.map((kind, index): Entry => {
    if (waits[index] < 0 || kind < 0) throw new RangeError();
    step += waits[index];
    if (kind < pointerKinds.length) {
      x += xs[mouse];
      y += ys[mouse];
      return { kind: pointerKinds[kind], x, y, amount: amounts[mouse++], step };
    }
    const keyKind = kind - pointerKinds.length;
    const key = keys.at(keyKind / 2);
    if (!key) throw new RangeError();
    return { kind: keyKind % 2 === 0 ? "down" : "up", ...key, step };
  });
}

function spell(word: string): number[] {
  return [word.length, ...word.split("").map((unit) => unit.charCodeAt(0))];
}

/** Zigzag varints: 0, -1, 1, -2… become 0, 1, 2, 3…, at seven bits a byte. */
function toBytes(numbers: number[]): Uint8Array {
  const bytes: number[] = [];
  for (const number of numbers) {
    let bits = ((number << 1) ^ (number >> 31)) >>> 0;
    for (; bits > 127; bits >>>= 7) bytes.push((bits & 127) | 128);
    bytes.push(bits);
  }
  return Uint8Array.from(bytes);
}

function fromBytes(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  let [bits, shift] = [0, 0];
  for (const byte of bytes) {
    bits |= (byte & 127) << shift;
    shift += 7;
    if (byte > 127) continue;
    numbers.push((bits >>> 1) ^ -(bits & 1));
    [bits, shift] = [0, 0];
  }
  return numbers;
}
