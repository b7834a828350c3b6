// Rules about the gallery's own source that ESLint cannot state.
import { expect, test } from "vitest";
import { reachedFrom } from "../../gallery/analysis/imports";
import { readFiles } from "../../tools/build/exhibits";
import { ROOT } from "../support/project";

const FILES = readFiles(ROOT, ["gallery"]);

test("no files import each other in a ring, even for their types", () => {
  const inRings = Object.keys(FILES).filter((path) =>
    reachedFrom(FILES, [path])
      .slice(1)
      .some((other) => reachedFrom(FILES, [other]).includes(path)),
  );
  expect(inRings).toEqual([]);
});

test("one file uses p5's private parts", () => {
  const users = Object.keys(FILES).filter((path) =>
    /[."`]_[a-z]{2}/.test(FILES[path]),
  );
  expect(users).toEqual(["gallery/runtime/private-parts.ts"]);
});
