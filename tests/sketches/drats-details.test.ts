// The details of this one way to write Drats: how chance gives the faces, the
// list of turns, and the exact words. drats.test.ts has the rules for any way.
import { beforeEach, describe, expect, test } from "vitest";
import { NO_TARGET } from "../../lib/drats";
import { drats } from "../../sketches/drats/sketch";
import { startSketch } from "./p5-stand-in";

const TARGETS = [3, 4, 5, 6, 8, 9, 10, 12];

const NEW_GAME = {
  target: NO_TARGET,
  score: 0,
  playing: true,
  leftDie: 0,
  rightDie: 0,
  turns: [],
};

let game;
beforeEach(() => {
  game = startSketch(drats);
});

/** Presses Space, with chance arranged so that the dice give this total. */
function roll(total) {
  const left = Math.ceil(total / 2);
  const right = total - left;
  // A die shows n for the middle of the nth sixth of the numbers from 0 to 1.
  game.chooseRandom([(left - 0.5) / 6, (right - 0.5) / 6]);
  game.press(" ");

  const dice = game.variables().leftDie + game.variables().rightDie;
  expect(dice, "Space must roll both dice").toBe(total);
}

/** Starts a new game, and rolls these totals. */
function play(totals) {
  game = startSketch(drats);
  for (const total of totals) roll(total);
}

/** Checks the variables that are named, and no others. */
function expectGame(variables) {
  expect(game.variables()).toMatchObject(variables);
}

describe("setup", () => {
  test("a game starts with blank dice, no target and a score of 0", () => {
    expectGame(NEW_GAME);
  });
});

describe("Die.roll", () => {
  test("each die gives every value from 1 to 6, and no other", () => {
    const left = new Set();
    const right = new Set();
    for (let i = 0; i < 500; i++) {
      game.press("r");
      game.press(" ");
      left.add(game.variables().leftDie);
      right.add(game.variables().rightDie);
    }
    expect(left).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect(right).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test("each value gets a sixth of the random numbers", () => {
    for (let value = 1; value <= 6; value++) {
      game.press("r");
      game.chooseRandom([(value - 0.999) / 6, (value - 0.001) / 6]);
      game.press(" ");
      expectGame({ leftDie: value, rightDie: value });
    }
  });

  test("the left die is rolled first", () => {
    game.chooseRandom([0, 0.999]);
    game.press(" ");
    expectGame({ leftDie: 1, rightDie: 6 });
  });
});

describe("updateScore, with no target", () => {
  test("a 2 loses", () => {
    play([2]);
    expectGame({ target: NO_TARGET, score: 0, playing: false });
  });

  test("a 7 or an 11 changes nothing: the player rolls again", () => {
    for (const total of [7, 11]) {
      play([total]);
      expectGame({ target: NO_TARGET, score: 0, playing: true });
    }
  });

  test("any other roll becomes the target, and scores nothing", () => {
    for (const total of TARGETS) {
      play([total]);
      expectGame({ target: total, score: 0, playing: true });
    }
  });
});

describe("updateScore, with a target", () => {
  test("a 7 or an 11 loses, and the score stays", () => {
    for (const total of [7, 11]) {
      play([5, 8, total]);
      expectGame({ score: 8, playing: false });
    }
  });

  test("rolling the target erases it, and the score stays", () => {
    for (const target of TARGETS) {
      play([target, 2, target]);
      expectGame({ target: NO_TARGET, score: 2, playing: true });
    }
  });

  test("any other roll is added to the score, 2 included", () => {
    for (const total of [2, 3, 4, 6, 8, 9, 10, 12]) {
      play([5, 8, total]);
      expectGame({ target: 5, score: 8 + total, playing: true });
    }
  });
});

describe("updateScore, in a whole game", () => {
  test("a 2 loses after the target was erased", () => {
    play([5]);
    expectGame({ target: 5 });
    roll(5);
    expectGame({ target: NO_TARGET, playing: true });
    roll(2);
    expectGame({ playing: false });
  });

  test("after the target was erased, a new one can be set", () => {
    play([5, 8, 5, 9]);
    expectGame({ target: 9, score: 8, playing: true });
  });

  test("the rolls 7, 5, 8, 2, 5, 11, 2 lose with a score of 10", () => {
    roll(7);
    expectGame({ target: NO_TARGET, score: 0, playing: true });
    roll(5);
    expectGame({ target: 5, score: 0, playing: true });
    roll(8);
    expectGame({ target: 5, score: 8, playing: true });
    roll(2);
    expectGame({ target: 5, score: 10, playing: true });
    roll(5);
    expectGame({ target: NO_TARGET, score: 10, playing: true });
    roll(11);
    expectGame({ target: NO_TARGET, score: 10, playing: true });
    roll(2);
    expectGame({ target: NO_TARGET, score: 10, playing: false });
  });

  test("each roll joins turns, with the target that it was rolled against", () => {
    play([5, 8, 5]);
    expect(game.variables().turns).toEqual([
      { roll: 5, target: NO_TARGET, verdict: "set target" },
      { roll: 8, target: 5, verdict: "add to score" },
      { roll: 5, target: 5, verdict: "erase target" },
    ]);
  });
});

describe("restart", () => {
  test("R starts a new game in the middle of one", () => {
    play([5, 8]);
    game.press("r");
    expectGame(NEW_GAME);
  });

  test("R starts a new game after a loss, and Space rolls again", () => {
    play([5, 8, 7]);
    game.press("r");
    expectGame(NEW_GAME);
    roll(6);
    expectGame({ target: 6 });
  });
});

describe("keyPressed", () => {
  test("Space does nothing after a loss", () => {
    play([2]);
    game.chooseRandom([0.5, 0.5]);
    game.press(" ");
    expectGame({ leftDie: 1, rightDie: 1, target: NO_TARGET, playing: false });
  });

  test("holding Space down rolls only once", () => {
    play([5]);
    game.press(" ", true);
    expect(game.variables().turns).toHaveLength(1);
  });

  test("R works with Caps Lock on", () => {
    play([5, 8]);
    game.press("R");
    expectGame(NEW_GAME);
  });

  test("any other key does nothing", () => {
    play([5]);
    game.press("x");
    game.press("Enter");
    expect(game.variables().turns).toHaveLength(1);
  });
});

describe("draw", () => {
  test('with no target, it shows "no target" and the score', () => {
    play([5, 8, 5]);
    expect(game.drawnText()).toContain("no target");
    expect(game.drawnText()).toContain("score 8");
  });

  test("with a target, it shows the target and the score", () => {
    play([5, 8]);
    expect(game.drawnText()).toContain("target 5");
    expect(game.drawnText()).toContain("score 8");
  });

  test('after a loss, "you lose" replaces "no target", and the score stays', () => {
    play([5, 8, 5, 2]);
    expect(game.drawnText()).toContain("you lose");
    expect(game.drawnText()).not.toContain("no target");
    expect(game.drawnText()).toContain("score 8");
  });

  test("it lists the last five rolls, newest first", () => {
    play([5, 3, 4, 6, 8, 8]);
    const numbers = game.drawnText().filter((text) => Number(text) > 0);
    expect(numbers).toEqual(["8", "8", "6", "4", "3"]);
  });
});
