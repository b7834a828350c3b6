// The user's own work: the first edit, two tabs, and storage that fails.
import { describe, expect, test } from "vitest";
import { filesToRead } from "../../gallery/analysis/imports";
import { asExercise } from "../../gallery/exhibit";
import { WorkStore } from "../../gallery/store/browser/work-store";
import { WorkingCopy } from "../../gallery/store/browser/working-copy";
import { EXHIBITS } from "../support/games";
import { MemoryStorage } from "../support/storage";

const [DRATS, ROCK_DODGE, MR_T] = EXHIBITS;
const RULES = "lib/drats.ts";
const ALL_FILES = Object.assign({}, ...EXHIBITS.map(({ code }) => code.files));

/** A tab of a browser, with Drats or with some stored work open. */
function openTab(storage, id?, exhibit = DRATS) {
  const store = new WorkStore(() => storage);
  const bench = new WorkingCopy(exhibit, id && store.get(id), store, ALL_FILES);
  return { store, bench };
}

function stored(storage) {
  const works = new WorkStore(() => storage).list();
  return Object.fromEntries(
    works.map(({ name, code }) => [name, code.files[RULES]]),
  );
}

test("the first edit makes a copy, and later ones change that copy", () => {
  const storage = new MemoryStorage();
  const { bench } = openTab(storage);
  expect([bench.isChanged, storage.length]).toEqual([false, 0]);
  bench.write(RULES, "one");
  bench.write(RULES, "two");
  expect(stored(storage)).toEqual({ "My Drats": "two" });
  expect(DRATS.code.files[RULES]).toContain("judgeRoll");

  openTab(storage).bench.write(RULES, "three");
  expect(stored(storage)).toEqual({ "My Drats": "two", "My Drats 2": "three" });
});

test("work is stored before anyone hears of the change", () => {
  const storage = new MemoryStorage();
  const { bench } = openTab(storage);
  let seen;
  bench.onChange = () => (seen = stored(storage));
  bench.write(RULES, "one");
  expect(seen).toEqual({ "My Drats": "one" });
});

test("work holds every file of its game, and one that is newly imported", () => {
  const { bench } = openTab(new MemoryStorage());
  bench.write(RULES, 'import { STOPS } from "./green-line";');
  expect(Object.keys(bench.work.code.files).sort()).toEqual(
    [...Object.keys(DRATS.code.files), "lib/green-line.ts"].sort(),
  );
});

test("with every file put back, the code is the gallery's again", () => {
  const { bench } = openTab(new MemoryStorage());
  bench.write(RULES, "one");
  expect(bench.isChanged).toBe(true);
  bench.write(RULES, DRATS.code.files[RULES]);
  expect(bench.isChanged).toBe(false);
});

test("two tabs that edit before they hear of each other each keep theirs, and the second says so", () => {
  const storage = new MemoryStorage();
  const first = openTab(storage).bench;
  first.write(RULES, "start");
  const second = openTab(storage, first.work.id).bench;
  first.write(RULES, "first");
  second.write(RULES, "second");
  second.write(RULES, "second again");
  first.write(RULES, "first again");
  expect(stored(storage)).toEqual({
    "My Drats": "first again",
    "My Drats 2": "second again",
  });
  expect([first.news, second.news]).toEqual([
    "",
    expect.stringContaining("kept as “My Drats 2”"),
  ]);
});

test("work that another tab deleted is kept again at its next edit", () => {
  const storage = new MemoryStorage();
  const { bench } = openTab(storage);
  bench.write(RULES, "one");
  openTab(storage).store.remove(bench.work.id);
  expect(stored(storage)).toEqual({});
  bench.write(RULES, "two");
  expect(stored(storage)).toEqual({ "My Drats": "two" });
});

test("when storage fills up, the page keeps the work, and stores it once it can", () => {
  const storage = new MemoryStorage();
  const { bench, store } = openTab(storage);
  bench.write(RULES, "one");
  storage.room = 0;
  bench.write(RULES, "two");
  expect(bench.isUnstored).toBe(true);
  expect(store.list()[0].code.files[RULES]).toBe("two");
  expect(stored(storage)).toEqual({ "My Drats": "one" });

  storage.room = Infinity;
  bench.write(RULES, "three");
  expect([bench.isUnstored, stored(storage)]).toEqual([
    false,
    { "My Drats": "three" },
  ]);
});

describe("a second tab", () => {
  function twoTabs() {
    const storage = new MemoryStorage();
    const first = openTab(storage).bench;
    first.write(RULES, "start");
    const { bench: second, store } = openTab(storage, first.work.id);
    return { storage, first, second, store };
  }

  test("is followed by a tab with no edits of its own, which then makes no copy", () => {
    const { storage, first, second } = twoTabs();
    let shown;
    first.onChange = () => (shown = first.saved.code.files[RULES]);
    second.write(RULES, "finished");
    first.follow();
    expect(shown).toBe("finished");
    first.write(RULES, "polished");
    expect(stored(storage)).toEqual({ "My Drats": "polished" });
  });

  test("that only renames the work does not have the run played again", () => {
    const { first, second } = twoTabs();
    const { code } = first;
    second.rename("Dice");
    first.follow();
    expect(first.name).toBe("Dice");
    expect(first.code).toBe(code);
  });

  test("never replaces edits that could not be stored", () => {
    const { storage, first, second } = twoTabs();
    storage.room = 0;
    first.write(RULES, "first");
    storage.room = Infinity;
    second.write(RULES, "second");
    first.follow();
    expect(stored(storage)).toEqual({
      "My Drats": "second",
      "My Drats 2": "first",
    });
    expect(first.news).toContain("kept as “My Drats 2”");
  });

  test("deletes the work here too, but not edits that could not be stored", () => {
    const { storage, first, second, store } = twoTabs();
    storage.room = 0;
    first.write(RULES, "first");
    storage.room = Infinity;
    store.remove(second.work.id);
    expect([first.isDeleted, second.isDeleted]).toEqual([false, true]);
    first.follow();
    expect([first.isUnstored, stored(storage)]).toEqual([
      false,
      { "My Drats": "first" },
    ]);
  });
});

test("a failed save is tried again when other work is deleted", () => {
  const storage = new MemoryStorage();
  const old = openTab(storage).bench;
  old.write(RULES, "old");
  const { bench, store } = openTab(storage);
  storage.room = 0;
  bench.write(RULES, "new");
  storage.room = Infinity;
  store.remove(old.work.id);
  expect([store.unstored.size, stored(storage)]).toEqual([
    0,
    { "My Drats 2": "new" },
  ]);
});

test("work is in a file from Save until its next change, also after a reload", () => {
  const storage = new MemoryStorage();
  const { bench } = openTab(storage);
  const reloaded = () => openTab(storage, bench.work.id).bench.work.isInFile;
  bench.write(RULES, "one");
  expect(reloaded()).toBe(false);
  bench.markAsInFile();
  expect(reloaded()).toBe(true);
  bench.write(RULES, "two");
  expect(reloaded()).toBe(false);
});

describe("an exercise on a shared computer", () => {
  const begin = (storage) =>
    openTab(storage, undefined, asExercise(DRATS)).bench;
  const offered = (bench) =>
    bench.earlierTries.map(({ student }) => student).sort();

  test("a name alone makes no try, but goes in a hand-in, and with the first edit", () => {
    const storage = new MemoryStorage();
    const bench = begin(storage);
    bench.setStudent(" Ana ");
    bench.markAsInFile();
    expect([storage.length, bench.saved.student]).toEqual([0, "Ana"]);
    bench.write(RULES, "one");
    expect(offered(begin(storage))).toEqual(["Ana"]);
  });

  test("every try with code in it is offered, until the first edit", () => {
    const storage = new MemoryStorage();
    const bench = begin(storage);
    expect(offered(bench)).toEqual([]);
    for (const student of ["Ana", "Ben"]) {
      const other = begin(storage);
      other.write(RULES, student);
      other.setStudent(student);
    }
    begin(storage).rename("No code");
    openTab(storage).bench.write(RULES, "no exercise");
    bench.follow();
    bench.setStudent("Ana");
    expect(offered(bench)).toEqual(["Ana", "Ben"]);
    bench.write(RULES, "afresh");
    expect(offered(bench)).toEqual([]);
  });

  test("a new try leaves the last student's as it was", () => {
    const storage = new MemoryStorage();
    const bench = begin(storage);
    bench.setStudent("Ana");
    bench.write(RULES, "Ana's");
    bench.startNewTry("Ben");
    expect(bench.code).toEqual(asExercise(DRATS).code);
    bench.write(RULES, "Ben's");
    expect(offered(begin(storage))).toEqual(["Ana", "Ben"]);
    expect(stored(storage)).toEqual({
      "Drats exercise": "Ana's",
      "Drats exercise 2": "Ben's",
    });
  });
});

test("where storage is refused, work lasts as long as the page", () => {
  const store = new WorkStore(() => {
    throw new Error("SecurityError");
  });
  const bench = new WorkingCopy(DRATS, undefined, store, ALL_FILES);
  bench.write(RULES, "one");
  expect(store.list()).toEqual([bench.work]);
  store.remove(bench.work.id);
  expect([store.list(), store.unstored.size]).toEqual([[], 0]);
});

test("stored work that cannot be read is listed with its cause, and left alone", () => {
  const storage = new MemoryStorage();
  storage.setItem(
    "sketch-arcade work a",
    '{"format":"sketch-arcade","version":4}',
  );
  storage.setItem("sketch-arcade work b", '{"format":"sketch-arcade","vers');
  storage.setItem("another page's", "{}");
  expect(
    openTab(storage)
      .store.list()
      .map(({ problem }) => problem),
  ).toEqual([
    expect.stringContaining("newer version"),
    expect.stringContaining("damaged"),
  ]);
  expect(storage.length).toBe(3);
});

test("a name is trimmed, and an empty one changes nothing", () => {
  const { bench } = openTab(new MemoryStorage());
  bench.rename("  <b>Zoë</b> ");
  bench.rename(" ");
  expect(bench.work.name).toBe("<b>Zoë</b>");
});

describe("a new file", () => {
  test.for([
    ["bird", "bird.ts"],
    [" Bird.JS ", "Bird.js"],
    ["ｏｉｓｅａｕ é.js", "oiseau é.js"],
  ])("typed as %j is %s, beside the sketch", ([typed, name]) => {
    const { bench } = openTab(new MemoryStorage());
    expect(bench.addFile(typed)).toBe(`sketches/drats/${name}`);
    expect(filesToRead(bench.code, bench.builtFiles)).toContain(
      `sketches/drats/${name}`,
    );
    bench.removeFile(`sketches/drats/${name}`);
    expect(bench.isChanged).toBe(false);
  });

  test.for([
    ["", "cannot be a file's name"],
    ["../x", "cannot be a file's name"],
    ["bird.png", "cannot be a file's name"],
    ["Pips.js", "already has a file called “Pips”"],
  ])("typed as %j is refused", ([typed, cause]) => {
    const { bench } = openTab(new MemoryStorage());
    expect(() => bench.addFile(typed)).toThrow(cause);
    expect(bench.work).toBeUndefined();
  });
});

test("an edit past the limit is refused", () => {
  const { bench } = openTab(new MemoryStorage());
  expect(() => bench.checkSize(RULES, "x".repeat(400_000))).not.toThrow();
  expect(() => bench.checkSize(RULES, "x".repeat(500_000))).toThrow(
    "the limit is 500,000",
  );
});

test("Source lists the sketch, its rules and then its art, but nothing of the card's", () => {
  const listed = ({ code }) => filesToRead(code, code.files);
  expect(listed(DRATS)).toEqual([
    "sketches/drats/sketch.ts",
    "lib/drats.ts",
    "sketches/look.ts",
    "sketches/drats/pips.ts",
    "sketches/drats/table.ts",
  ]);
  expect(listed(ROCK_DODGE)).not.toContain(
    "sketches/rock-dodge/hit-circles.ts",
  );
  expect(listed(MR_T).slice(0, 2)).toEqual([
    "sketches/mr-t/sketch.ts",
    "lib/mr-t.ts",
  ]);
  expect(listed(MR_T)).toContain("sketches/mr-t/scenery/boats.ts");
});
