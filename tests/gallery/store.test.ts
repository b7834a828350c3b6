// A work's files in the store, and work that an older release stored.
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { keys, set, setMany } from "idb-keyval";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { compile } from "../../gallery/analysis/program";
import { assetFromBytes } from "../../gallery/store/new-assets";
import { BLANK_SKETCH } from "../../gallery/store/own-sketch";
import { disk, newStore, storedWorks } from "../support/storage";

const dataOf = ({ code }) =>
  Object.fromEntries(
    Object.entries(code.assets).map(([path, { data }]) => [path, data]),
  );
const countFiles = async () => (await openDB("sketch-arcade")).count("files");

function withPicture(sketch, byte) {
  const assets = { "a.png": assetFromBytes(Uint8Array.of(byte)) };
  const files = { [sketch.code.sketchPath]: `// ${byte}` };
  return { ...sketch, code: { ...sketch.code, files, assets } };
}

describe("a work's files", () => {
  async function begin() {
    const store = await newStore();
    const work = store.add(withPicture(BLANK_SKETCH, 1));
    await store.refresh();
    return { store, work };
  }

  test("stay for as long as any work has them", async () => {
    const { store, work } = await begin();
    const twin = store.add(work);
    await store.remove(work.id);
    expect(await countFiles()).toBe(1);
    await store.remove(twin.id);
    expect(await countFiles()).toBe(0);
  });

  test.for([0, 1])(
    "change with its text or not at all, if the disk fills after %i writes",
    async (room) => {
      const { store, work } = await begin();
      const next = store.update(withPicture(work, 2));
      expect(store.isAtRisk).toBe(true);
      disk.room = room;
      await store.refresh();
      expect([store.isRefused(work.id), store.isAtRisk]).toEqual([true, true]);
      expect(await storedWorks()).toMatchObject([{ code: work.code }]);

      disk.room = Infinity;
      await store.refresh();
      expect([store.isAtRisk, await countFiles()]).toEqual([false, 1]);
      expect(await storedWorks()).toMatchObject([{ code: next.code }]);
    },
  );

  test("outlast an edit in a tab that has not read them", async () => {
    await begin();
    const second = await newStore();
    second.update({ ...second.list()[0], name: "Other" });
    await second.refresh();
    expect((await storedWorks()).map(dataOf)).toEqual([{ "a.png": "AQ==" }]);
  });

  test("reach another window together with its text", async () => {
    const { store, work } = await begin();
    const second = await newStore();
    second.update(withPicture(await second.open(work.id), 2));
    await second.refresh();
    await store.refresh();
    expect(dataOf(store.get(work.id))).toEqual({ "a.png": "Ag==" });
  });

  test("are in the copy, when two tabs clash over a replaced one", async () => {
    const { store, work } = await begin();
    const second = await newStore();
    second.update(withPicture(await second.open(work.id), 2));
    await second.refresh();
    store.update({ ...work, name: "Mine" });
    await store.refresh();
    const found = (await storedWorks()).map((it) => [
      it.name,
      dataOf(it)["a.png"],
    ]);
    expect(Object.fromEntries(found)).toEqual({
      Mine: "AQ==",
      "My sketch": "Ag==",
    });
  });
});

const waitUntil = (check) => vi.waitFor(() => (vi.runAllTimers(), check()));

describe("work of an older release", () => {
  const OLD = JSON.parse(
    readFileSync(
      new URL("../fixtures/storage-v2.json", import.meta.url),
      "utf8",
    ),
  );
  const ID = "1pg4vm7z1bkb";
  const KEY = `sketch-arcade work ${ID}`;
  const BYTES = Object.values(OLD.indexedDB);
  const WHOLE = { id: ID, name: "Bird", items: [["best", "3"]] };
  // The page waits for an older tab to answer, and waitUntil moves this clock on.
  beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout"] }));
  afterEach(() => void vi.useRealTimers());
  const isGone = () =>
    waitUntil(async () =>
      expect([Object.keys(localStorage), await keys()]).toEqual([[], []]),
    );

  function storeOld() {
    Object.assign(localStorage, OLD.localStorage);
    return setMany(Object.entries(OLD.indexedDB));
  }
  function editInOldTab(change) {
    const record = JSON.parse(localStorage[KEY] ?? OLD.localStorage[KEY]);
    localStorage[KEY] = JSON.stringify({
      ...record,
      savedAt: record.savedAt + 1,
      ...change,
    });
  }
  async function expectWhole() {
    const works = await storedWorks();
    expect(works).toMatchObject([WHOLE]);
    expect(Object.values(dataOf(works[0]))).toEqual(BYTES);
  }

  test("moves whole, and then its old copy goes", async () => {
    await storeOld();
    await expectWhole();
    await isGone();
    await expectWhole();
  });

  test("keeps its old copy, and opens from that, while the database has no room", async () => {
    await storeOld();
    disk.room = 2;
    await expectWhole();
    expect({ ...localStorage }).toEqual(OLD.localStorage);
    disk.room = Infinity;
    await expectWhole();
    await isGone();
  });

  test("keeps its old copy if the new one does not read back", async () => {
    await storeOld();
    const { get } = IDBObjectStore.prototype;
    const spy = vi
      .spyOn(IDBObjectStore.prototype, "get")
      .mockImplementation(function (key) {
        return get.call(this, this.name === "files" ? "nothing" : key);
      });
    await newStore();
    spy.mockRestore();
    expect({ ...localStorage }).toEqual(OLD.localStorage);
  });

  test("keeps its old copy while a tab of that release answers that it has it open", async () => {
    await storeOld();
    const store = await newStore();
    const answer = { key: `sketch-arcade running ${ID}`, newValue: "running" };
    window.dispatchEvent(Object.assign(new Event("storage"), answer));
    await store.refresh();
    await vi.runAllTimersAsync();
    expect(localStorage[KEY]).toBe(OLD.localStorage[KEY]);
    await newStore();
    await isGone();
  });

  test("takes in each later edit of an old tab, with its file and its score", async () => {
    await storeOld();
    await newStore();
    editInOldTab({ name: "Later", assets: { "new.png": { id: "late" } } });
    await newStore(); // the old tab stores the bytes after the text
    await set("sketch-arcade asset late", "AQ==");
    localStorage[`sketch-arcade items ${ID}`] = '{"items":[["best","8"]]}';
    const works = await storedWorks();
    expect(works).toMatchObject([
      { id: ID, name: "Later", items: [["best", "8"]] },
    ]);
    expect(dataOf(works[0])).toEqual({ "new.png": "AQ==" });
    await isGone();
  });

  test("is kept twice if both releases have changed it, and the old tab's edits follow its copy", async () => {
    await storeOld();
    const store = await newStore();
    store.update({ ...(await store.open(ID)), name: "New tab" });
    await store.refresh();
    editInOldTab({ name: "Old tab" });
    await store.refresh();
    editInOldTab({ name: "Old tab again" });
    const works = await storedWorks();
    expect(works.map(({ name }) => name).sort()).toEqual([
      "New tab",
      "Old tab again",
    ]);
    expect(works.map((it) => Object.values(dataOf(it)))).toEqual([
      BYTES,
      BYTES,
    ]);
    await isGone();
  });

  test("keeps another name for its copy, through every later edit", async () => {
    await storeOld();
    const store = await newStore();
    store.update(await store.open(ID));
    for (const student of ["A", "An"]) {
      await store.refresh();
      editInOldTab({ student });
    }
    const works = await storedWorks();
    expect(works.map(({ name }) => name).sort()).toEqual(["Bird", "Bird (2)"]);
    await isGone();
  });

  test("does not replace later work when a crash brings its old copy back", async () => {
    await storeOld();
    editInOldTab({ name: "Later" });
    await newStore();
    await isGone();
    Object.assign(localStorage, OLD.localStorage);
    expect(await storedWorks()).toMatchObject([{ name: "Later" }]);
    await isGone();
  });

  test("has a .js file with types renamed, and still runs", async () => {
    await storeOld();
    const sketch = "sketches/my-sketch/sketch.js";
    editInOldTab({
      files: { [sketch]: "let x: number = 1;" },
      order: undefined,
    });
    const [{ code }] = await storedWorks();
    expect(compile(code).sketchPath).toBe("sketches/my-sketch/sketch.ts");
    await isGone();
  });

  test("stays deleted", async () => {
    await storeOld();
    await (await newStore()).remove(ID);
    expect(await storedWorks()).toEqual([]);
  });

  test("that cannot be read is listed with its cause, and kept to the letter", async () => {
    const texts = [
      '{"format":"sketch-arcade","version":4}',
      '{"format":"sketch-arcade","vers',
    ];
    localStorage["sketch-arcade work a"] = texts[0];
    localStorage["sketch-arcade work b"] = texts[1];
    localStorage["another page's"] = "{}";
    await newStore();
    await waitUntil(() =>
      expect(Object.keys(localStorage)).toEqual(["another page's"]),
    );
    expect((await storedWorks()).map(({ problem }) => problem)).toEqual([
      expect.stringContaining("newer version"),
      expect.stringContaining("damaged"),
    ]);
    const rows = await (await openDB("sketch-arcade")).getAll("works");
    expect(rows.map(({ text }) => text)).toEqual(texts);
  });
});
