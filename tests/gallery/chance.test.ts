import { expect, test } from "vitest";
import { Chance, seededRandom } from "../../gallery/store/chance";
import { hash } from "../../gallery/store/hash";
import { randomInt } from "../../lib/random";
import { card } from "../../sketches/drats/card";

test("the hash is FNV-1a, by its published values", () => {
  expect(["", "a", "foobar"].map(hash)).toEqual([
    0x811c9dc5, 0xe40c292c, 0xbf9cf968,
  ]);
});

test("seeds 1, 2, 3… give unrelated first dice", () => {
  const dice = Array.from({ length: 3601 }, (_, seed) =>
    randomInt(seededRandom(String(seed + 1)), 1, 6),
  );
  // Each pair of neighbouring seeds' dice should come up about 100 times.
  const pairs = new Array(36).fill(0);
  for (let i = 1; i < dice.length; i++)
    pairs[(dice[i - 1] - 1) * 6 + dice[i] - 1]++;
  expect(Math.min(...pairs)).toBeGreaterThan(65);
  expect(Math.max(...pairs)).toBeLessThan(135);
});

test("chosen numbers come first, and use up none of the seed's", () => {
  const { random } = new Chance("period3", [0.25, 0.5]);
  expect([random(), random(), random()]).toEqual([
    0.25,
    0.5,
    seededRandom("period3")(),
  ]);
});

test("a chosen roll gives the left die the larger half", () => {
  for (let roll = 2; roll <= 12; roll++) {
    const [left, right] = card.chosenRolls
      .draws(roll)
      .map((draw) => randomInt(() => draw, 1, 6));
    expect([left + right, left - right]).toEqual([roll, roll % 2]);
  }
});
