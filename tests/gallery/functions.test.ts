import { expect, test } from "vitest";
import { functionsIn, withBodies } from "../../gallery/analysis/functions";
import { ownPlace } from "../../gallery/analysis/own-lines";

const TEXT = `export function game(p: p5) {
  class Die {
    constructor(x: number) {}
    roll(): number {
      // to write
    }
  }
  const twice = (n: number) => n * 2;
  p.draw = () => {
    let broken = ;
  };
  [1].forEach(() => {});
}`;

test("each function is found by its name, also in code that does not parse", () => {
  expect(
    functionsIn(TEXT).map((it) => [it.name, it.line, it.lastLine, it.isEmpty]),
  ).toEqual([
    ["game", 1, 13, false],
    ["new Die", 3, 3, true],
    ["Die.roll", 4, 6, true],
    ["twice", 8, 8, false],
    ["draw", 9, 11, false],
  ]);
});

test("a body is replaced, and the functions inside it go with it", () => {
  expect(withBodies(TEXT, () => "{}")).toBe("export function game(p: p5) {}");
  expect(
    withBodies(TEXT, ({ name }) => (name === "twice" ? "n + n" : undefined)),
  ).toBe(TEXT.replace("n * 2", "n + n"));
});

test("the student's last line on the way to an error is found", () => {
  const given = { "art.ts": "paint();", "game.ts": "draw();" };
  const files = { ...given, "game.ts": "mine();\n  draw();\nalsoMine();" };
  const trail = [
    { path: "art.ts", line: 1 },
    ...[2, 3, 1].map((line) => ({ path: "game.ts", line })),
  ];
  expect(ownPlace(trail, files, given)).toEqual({ path: "game.ts", line: 3 });
  expect(ownPlace(trail.slice(0, 2), files, given)).toBeUndefined();
});
