// A piece of stored work, as the page has it and as the database does.
import { UserError } from "../user-error";
import type { Items } from "../items";
import {
  LONGEST_NAME,
  readSavedSketch,
  toRecord,
  type SavedSketch,
} from "../saved-sketch";

interface Details {
  id: string;
  savedAt: number;
  /** New at each edit, so that a tab can tell when another has stored one since. */
  stamp: string;
  /** It has not changed since it was saved to a file, or opened from one. */
  isInFile: boolean;
  /** What its sketch keeps, such as a high score. */
  items: Items;
}

export type Work = SavedSketch & Details;

/** Work that is stored, but that this page cannot read. It is never thrown away. */
export interface Unreadable extends Details {
  problem: string;
}

export interface Row extends Details {
  /** The record that Save writes, with an id in place of each asset's bytes. */
  text: string;
  fileIds: string[];
}

/** Base64, by the id of an asset. */
export type Bytes = Record<string, string | undefined>;

export interface Change {
  row: Row;
  bytes: Bytes;
  /** The stamps of the versions that it was made from. With none, only its items are new. */
  replaces: string[];
  hasNewItems: boolean;
}

/** As "Level 1 (2)" is, if there is a "Level 1". */
export function freeName(name: string, taken: string[]): string {
  const stem = name.replace(/ \(\d+\)$/, "").slice(0, LONGEST_NAME - 7);
  let free = name;
  for (let count = 2; taken.includes(free); count++)
    free = `${stem} (${count})`;
  return free;
}

export function bytesIn(work: Work | Unreadable | undefined): Bytes {
  const assets = work && "code" in work ? work.code.assets : undefined;
  return Object.fromEntries(
    Object.values(assets ?? {}).map(({ id, data }) => [id, data]),
  );
}

export function rowOf(work: Work): Row {
  const { id, savedAt, stamp, isInFile, items } = work;
  const text = JSON.stringify(toRecord(work, false));
  const fileIds = Object.keys(bytesIn(work));
  return { id, savedAt, stamp, isInFile, items, text, fileIds };
}

export async function workOf(
  row: Row,
  bytes: Bytes,
): Promise<Work | Unreadable> {
  const { id, savedAt, stamp, isInFile, items } = row;
  const details = { id, savedAt, stamp, isInFile, items };
  try {
    let sketch = readSavedSketch(row.text, "This work");
    if (sketch.mayHaveTypedScripts)
      sketch = (await import("../typed-scripts")).renameTypedScripts(sketch);
    for (const asset of Object.values(sketch.code.assets ?? {}))
      asset.data ??= bytes[asset.id];
    return { ...sketch, ...details };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { ...details, problem: error.message };
  }
}
