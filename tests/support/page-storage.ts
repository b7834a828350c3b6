// These run in the page.

/** As a full disk does. With false, there is room again. */
export function refuseWrites(isFull) {
  window.realPut ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (isFull) throw new DOMException("Full", "QuotaExceededError");
    return window.realPut.apply(this, values);
  };
}

/** As a browser does that has lost part of its database. */
export async function loseFiles() {
  const opening = indexedDB.open("sketch-arcade");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("files", "readwrite");
  transaction.objectStore("files").clear();
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

/** Stores work as version 2 did: the items of localStorage, and those of its database. */
export async function storeAsVersion2(stored) {
  Object.assign(localStorage, stored.localStorage);
  const opening = indexedDB.open("keyval-store");
  opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("keyval", "readwrite");
  for (const [key, data] of Object.entries(stored.indexedDB))
    transaction.objectStore("keyval").put(data, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

/** Every stored work: its record, its items, and the bytes of each file by its path. */
export async function storedWorks() {
  const answer = (request) =>
    new Promise(
      (resolve) => (request.onsuccess = () => resolve(request.result)),
    );
  const database = await answer(indexedDB.open("sketch-arcade"));
  const transaction = database.transaction(["works", "files"]);
  const works = [];
  for (const { text, items } of await answer(
    transaction.objectStore("works").getAll(),
  )) {
    const record = JSON.parse(text);
    for (const [path, { id }] of Object.entries(record.assets ?? {}))
      record.assets[path] = await answer(
        transaction.objectStore("files").get(id),
      );
    works.push({ ...record, items });
  }
  database.close();
  return works;
}
