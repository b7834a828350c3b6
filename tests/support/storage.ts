// A browser's storage, in Node. Each test of a file that imports this starts with none.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { clear } from "idb-keyval";
import { beforeEach, vi } from "vitest";
import { WorkStore } from "../../gallery/store/browser/work-store";

/** Stands in for localStorage, whose items are its fields. */
export class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Past this many more writes, the database refuses. */
export const disk = { room: Infinity };
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...values) {
  if (disk.room-- <= 0) throw new DOMException("Full", "QuotaExceededError");
  return put.apply(this, values);
};

beforeEach(async () => {
  disk.room = Infinity;
  await clear();
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", new MemoryStorage());
  vi.stubGlobal("window", new EventTarget());
});

/** The store of a tab that has just loaded. */
export async function newStore() {
  const store = new WorkStore();
  await store.refresh();
  return store;
}

/** Every work as a new tab opens it, newest first. */
export async function storedWorks() {
  const store = await newStore();
  const works = [];
  for (const { id } of store.list()) works.push(await store.open(id));
  return works;
}
