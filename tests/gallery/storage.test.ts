import { expect, test } from "vitest";
import { storageOf } from "../../gallery/runtime/storage";

test("a sketch's storage has its items by method and as fields, all as text", () => {
  const items = new Map();
  const storage = storageOf(items);
  expect(storage.setItem("best", 3)).toBeUndefined();
  storage.level = 2;
  expect([
    storage.best,
    storage.getItem("level"),
    storage.getItem("none"),
  ]).toEqual(["3", "2", null]);
  expect([storage.length, storage.key(1), storage.key(2)]).toEqual([
    2,
    "level",
    null,
  ]);
  expect({ ...storage }).toEqual({ best: "3", level: "2" });

  delete storage.best;
  expect(["best" in storage, "level" in storage]).toEqual([false, true]);
  storage.clear();
  expect(items.size).toBe(0);
});
