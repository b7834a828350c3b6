import { describe, expect, test } from "vitest";
import { judgeRoll, NO_TARGET } from "../../lib/drats";

const TARGETS = [3, 4, 5, 6, 8, 9, 10, 12];

/** Checks one verdict. If it is wrong, the message says what it must be. */
function expectVerdict(target, roll, verdict) {
  const state = target === NO_TARGET ? "no target" : `target ${target}`;
  const rule = `With ${state}, a roll of ${roll} must be "${verdict}"`;
  expect(judgeRoll(target, roll), rule).toBe(verdict);
}

describe("judgeRoll, with no target", () => {
  test("a 2 loses", () => {
    expectVerdict(NO_TARGET, 2, "lose");
  });

  test("a 7 or an 11 means roll again, and never becomes the target", () => {
    expectVerdict(NO_TARGET, 7, "roll again");
    expectVerdict(NO_TARGET, 11, "roll again");
  });

  test("any other roll becomes the target", () => {
    for (const roll of TARGETS) expectVerdict(NO_TARGET, roll, "set target");
  });
});

describe("judgeRoll, with a target", () => {
  test("a 7 or an 11 loses", () => {
    for (const target of TARGETS) {
      expectVerdict(target, 7, "lose");
      expectVerdict(target, 11, "lose");
    }
  });

  test("rolling the target erases it", () => {
    for (const target of TARGETS) expectVerdict(target, target, "erase target");
  });

  test("any other roll is added to the score", () => {
    for (const target of TARGETS) {
      for (const roll of TARGETS) {
        if (roll !== target) expectVerdict(target, roll, "add to score");
      }
    }
  });

  test("a 2 is added to the score too: it loses only with no target", () => {
    for (const target of TARGETS) expectVerdict(target, 2, "add to score");
  });
});

describe("judgeRoll, in a whole game", () => {
  test("each of the rolls 7, 5, 8, 2, 5, 11, 2 gets its verdict", () => {
    expectVerdict(NO_TARGET, 7, "roll again");
    expectVerdict(NO_TARGET, 5, "set target");
    expectVerdict(5, 8, "add to score");
    expectVerdict(5, 2, "add to score");
    expectVerdict(5, 5, "erase target");
    expectVerdict(NO_TARGET, 11, "roll again");
    expectVerdict(NO_TARGET, 2, "lose");
  });

  test("a roll that two dice cannot give is refused: call checkRoll first", () => {
    for (const roll of [1, 13, 6.5, NaN]) {
      expect(() => judgeRoll(NO_TARGET, roll)).toThrow(RangeError);
      expect(() => judgeRoll(5, roll)).toThrow(String(roll));
    }
  });
});
