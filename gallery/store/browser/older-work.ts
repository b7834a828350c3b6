// Versions 1 and 2 of stored work: text in localStorage, and bytes in a database of their own.
import { delMany, getMany, keys } from "idb-keyval";
import * as v from "valibot";
import { hash } from "../hash";
import { itemsSchema } from "../items";
import { parseJson } from "../saved-sketch";
import { attempt, storedIds } from "./attempt";
import type { Database } from "./database";
import type { Bytes, Row } from "./work";

const WORK = "sketch-arcade work ";
const ITEMS = "sketch-arcade items ";
const ASSET = "sketch-arcade asset ";
const MARK = "sketch-arcade running ";
/** How long another tab has to answer. One that has left its mark is probably there. */
const ANSWER_MS = { marked: 15_000, unmarked: 2000 };

interface Older {
  row: Row;
  bytes: Bytes;
}

/** Moves it into the database. Gives the work that would not go, which stays where it is. */
export async function moveOlderWork(
  database: Database,
  /** Each work whose old copy this page has tried to remove. It tries once. */
  tried: Set<string>,
): Promise<Older[]> {
  const unmoved: Older[] = [];
  for (const row of storedIds(WORK).map(readRow)) {
    const older = { row, bytes: {} };
    try {
      older.bytes = await readBytes(row.fileIds);
      await moveAndReadBack(database, older);
      if (!tried.has(row.id)) void removeUnlessOpen(row);
      tried.add(row.id);
    } catch {
      unmoved.push(older);
    }
  }
  return unmoved;
}

export async function removeOlderWork(id: string): Promise<void> {
  if (!storedIds(WORK).includes(id)) return;
  const { fileIds } = readRow(id);
  for (const prefix of [WORK, ITEMS, MARK])
    localStorage.removeItem(prefix + id);
  if (fileIds.length === 0) return;
  const used = storedIds(WORK).flatMap((it) => readRow(it).fileIds);
  const unused = (await keys<string>()).filter(
    (key) =>
      String(key).startsWith(ASSET) && !used.includes(key.slice(ASSET.length)),
  );
  await delMany(unused);
}

/** The text is taken as it is, so that even work that cannot be read is kept. */
function readRow(id: string): Row {
  const text = localStorage.getItem(WORK + id) ?? "";
  const { savedAt, inFile } = parseJson(text);
  const { items } = parseJson(localStorage.getItem(ITEMS + id) ?? "");
  return {
    id,
    text,
    // In the text of a file of code, the quotation marks would be escaped.
    fileIds: [...text.matchAll(/\{"id":"(\w+)"\}/g)].map(([, it]) => it),
    items: v.is(itemsSchema, items) ? items : [],
    savedAt: Number(savedAt) || 0,
    stamp: String(hash(text)),
    isInFile: inFile === true,
  };
}

async function readBytes(ids: string[]): Promise<Bytes> {
  const all = ids.length > 0 ? await getMany(ids.map((id) => ASSET + id)) : [];
  return Object.fromEntries(ids.map((id, index) => [id, all[index]]));
}

async function moveAndReadBack(
  database: Database,
  { row, bytes }: Older,
): Promise<void> {
  const { id } = await database.move(row, bytes);
  const back = await database.read(id);
  const stored = back.rows.find((it) => it.id === id);
  if (stored?.stamp !== row.stamp) return; // it was moved earlier, and has been changed since
  const isWhole =
    (id !== row.id || stored.text === row.text) && // a copy has another name in its text
    row.fileIds.every((it) => !bytes[it] || bytes[it] === back.bytes[it]);
  if (!isWhole)
    throw new Error("The work did not come back as it was written.");
}

/** A tab of the older release would tell its user that the work was deleted. It answers to its mark. */
async function removeUnlessOpen(row: Row): Promise<void> {
  const mark = MARK + row.id;
  const waitMs =
    localStorage.getItem(mark) === "running"
      ? ANSWER_MS.marked
      : ANSWER_MS.unmarked;
  const asking = new AbortController();
  window.addEventListener(
    "storage",
    ({ key, newValue }) =>
      key === mark && newValue === "running" && asking.abort(),
    { signal: asking.signal },
  );
  attempt(() => localStorage.removeItem(mark)); // only a change reaches other tabs
  attempt(() => localStorage.setItem(mark, "asking"));
  await new Promise((resolve) => setTimeout(resolve, waitMs));
  const isOpen = asking.signal.aborted;
  asking.abort();
  if (!isOpen && JSON.stringify(readRow(row.id)) === JSON.stringify(row))
    await removeOlderWork(row.id).catch(() => {}); // the next visit tries again
}
