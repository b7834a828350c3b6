// The rules of Drats, tested on the sketch by pressing its keys. The tests read
// the dice that come up, so the dice may be rolled in any fair way.
import { describe, expect, test } from "vitest";
import { NO_TARGET } from "../../lib/drats";
import { drats } from "../../sketches/drats/sketch";
import { startSketch } from "./p5-stand-in";

const GAMES = 1000; // enough for even the rarest roll to come up
const MOST_ROLLS = 6; // in one game
const FACES = [1, 2, 3, 4, 5, 6];

describe("the constructor of Die, restart and Die.reset", () => {
  test("a game starts with blank dice, no target and a score of 0", () => {
    expectNewGame("At the start", startSketch(drats));
  });
});

describe("keyPressed and Die.roll", () => {
  test("Space gives each die every value from 1 to 6, and no other", () => {
    const rolls = rollsWhere(() => true);
    for (const die of ["leftDie", "rightDie"]) {
      const values = new Set(rolls.map(({ after }) => after[die]));
      expect([...values].sort(), `The values of ${die}`).toEqual(FACES);
    }
  });

  test("each die is rolled on its own", () => {
    const rolls = rollsWhere(() => true);
    const differ = rolls.some(({ after }) => after.leftDie !== after.rightDie);
    expect(differ, "The dice must sometimes differ").toBe(true);
  });
});

describe("updateScore, with no target", () => {
  test("a roll that is not 2, 7 or 11 becomes the target", () => {
    expectRule(
      (roll, target) => target === NO_TARGET && ![2, 7, 11].includes(roll),
      (roll) => ({ playing: true, target: roll }),
    );
  });

  test("a 7 or an 11 is rolled again, and never becomes the target", () => {
    expectRule(
      (roll, target) => target === NO_TARGET && [7, 11].includes(roll),
      () => ({ playing: true, target: NO_TARGET }),
    );
  });

  test("a 2 loses", () => {
    expectRule(
      (roll, target) => target === NO_TARGET && roll === 2,
      () => ({ playing: false }),
    );
  });
});

describe("updateScore, with a target", () => {
  test("a roll that is not 7, 11 or the target is added to the score", () => {
    expectRule(
      (roll, target) => target !== NO_TARGET && ![7, 11, target].includes(roll),
      (roll, { target, score }) => ({
        playing: true,
        target,
        score: score + roll,
      }),
    );
  });

  test("rolling the target erases it", () => {
    expectRule(
      (roll, target) => roll === target,
      () => ({ playing: true, target: NO_TARGET }),
    );
  });

  test("a 7 or an 11 loses", () => {
    expectRule(
      (roll, target) => target !== NO_TARGET && [7, 11].includes(roll),
      () => ({ playing: false }),
    );
  });
});

describe("keyPressed, restart and Die.reset", () => {
  test("after a loss, Space does nothing", () => {
    const game = gameWhere(({ playing }) => !playing);
    const lost = stateOf(game);
    for (let i = 0; i < 20; i++) {
      game.press(" ");
      expectState("After Space in a game that was lost", stateOf(game), lost);
    }
  });

  test("R starts a new game in the middle of one", () => {
    const game = gameWhere(isScoring);
    game.press("r");
    expectNewGame("After R", game);
  });

  test("R starts a new game after a loss", () => {
    const game = gameWhere(({ playing, score }) => !playing && score > 0);
    game.press("r");
    expectNewGame("After R", game);
  });
});

describe("displayWords", () => {
  test('with no target, it shows "no target"', () => {
    const words = wordsOf(startSketch(drats));
    expect(words).toContain("no target");
    expect(words).not.toContain("you lose");
  });

  test("with a target, it shows the target and the score", () => {
    const game = gameWhere((it) => isScoring(it) && it.score !== it.target);
    const { target, score, turns } = game.variables();
    turns?.splice(0); // or the list of rolls would show the same numbers

    const words = wordsOf(game);
    const numbers = words.match(/\d+/g) ?? [];
    expect(numbers, "The target must be shown").toContain(String(target));
    expect(numbers, "The score must be shown").toContain(String(score));
    expect(words).not.toContain("no target");
    expect(words).not.toContain("you lose");
  });

  test('after a loss, it shows "you lose"', () => {
    const game = gameWhere(({ playing }) => !playing);
    expect(wordsOf(game)).toContain("you lose");
  });
});

describe("the constructor of Die", () => {
  test("each die is drawn at the place and the size that it was given", () => {
    const [left, right] = startSketch(drats).drawnSquares();
    expect(left).toEqual({ x: 70, y: 160, size: 170 });
    expect(right).toEqual({ x: 280, y: 160, size: 170 });
  });
});

/** The variables that the rules are about. */
function stateOf(game) {
  const { playing, target, score, leftDie, rightDie } = game.variables();
  // Any number that two dice cannot total may stand for "no target".
  return {
    playing,
    target: target < 2 ? NO_TARGET : target,
    score,
    leftDie,
    rightDie,
  };
}

function isScoring({ playing, target, score }) {
  return playing && target !== NO_TARGET && score > 0;
}

/** All that the game shows, in small letters. */
function wordsOf(game) {
  return game.drawnText().join(" ").toLowerCase();
}

/** Plays many games, and returns the rolls that pass a test of total and target. */
function rollsWhere(applies) {
  const rolls = [];
  for (let i = 0; i < GAMES; i++) {
    const game = startSketch(drats);
    for (let n = 0; n < MOST_ROLLS && stateOf(game).playing; n++) {
      const before = stateOf(game);
      game.press(" ");
      const after = stateOf(game);
      const roll = after.leftDie + after.rightDie;
      if (applies(roll, before.target)) rolls.push({ roll, before, after });
    }
  }
  return rolls;
}

/** Plays until a game's variables pass a test, and returns that game. */
function gameWhere(isWanted) {
  for (let i = 0; i < GAMES; i++) {
    const game = startSketch(drats);
    for (let n = 0; n < MOST_ROLLS; n++) {
      game.press(" ");
      if (isWanted(stateOf(game))) return game;
    }
  }
  throw new Error(`This never happened in ${GAMES} games.`);
}

/** Checks every roll that a rule applies to. The score stays, unless it is named. */
function expectRule(applies, result) {
  const rolls = rollsWhere(applies);
  expect(rolls.length, "Such a roll must come up").toBeGreaterThan(0);
  for (const { roll, before, after } of rolls) {
    const { target, score } = before;
    const aim = target === NO_TARGET ? "no target" : `target ${target}`;
    const when = `After a roll of ${roll} with ${aim} and score ${score}`;
    expectState(when, after, { score, ...result(roll, before) });
  }
}

function expectNewGame(when, game) {
  expectState(when, stateOf(game), {
    playing: true,
    target: NO_TARGET,
    score: 0,
    leftDie: 0,
    rightDie: 0,
  });
}

/** Fails with a sentence, such as "After R, score is 8. It should be 0." */
function expectState(when, state, right) {
  for (const [name, value] of Object.entries(right)) {
    if (state[name] !== value) {
      expect.fail(`${when}, ${name} is ${state[name]}. It should be ${value}.`);
    }
  }
}
