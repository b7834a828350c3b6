import { judgeRoll, NO_TARGET, type Verdict } from "./drats";
import { randomInt, type Random } from "./random";

const ROLLS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

// A game gets this far less than once in a million billion. Stopping here also
// ends a game under changed rules that can never be lost.
const MOST_ROLLS = 300;
const HIGHEST_SCORE = 1000;

/** How games of Drats end. Each chance is a number from 0 to 1. */
export interface Odds {
  /** scores[n] is the chance that the final score is n. */
  scores: number[];
  meanScore: number;
  meanRolls: number;
  endsOnTwo: number;
}

/** Plays one whole game with random dice, and returns its final score. */
export function playGame(random: Random): number {
  let target = NO_TARGET;
  let score = 0;
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const roll = randomInt(random, 1, 6) + randomInt(random, 1, 6);
    const verdict = judgeRoll(target, roll);
    if (verdict === "lose") break;
    if (verdict === "set target") target = roll;
    if (verdict === "erase target") target = NO_TARGET;
    if (verdict === "add to score") score += roll;
  }
  return score;
}

/**
 * Works the odds out with no dice. The score never falls, so this can go up
 * through the scores, passing each one's chances on to the higher ones.
 */
export function exactOdds(): Odds {
  const odds: Odds = { scores: [], meanScore: 0, meanRolls: 0, endsOnTwo: 0 };

  // arrivals[score][target] is the chance that a game comes to that score while
  // it has that target.
  const arrivals: number[][] = [];
  for (let score = 0; score < HIGHEST_SCORE + 12; score++) {
    arrivals.push(zeroForEachTarget());
  }
  arrivals[0][NO_TARGET] = 1;

  for (let score = 0; score < HIGHEST_SCORE; score++) {
    let chanceOfEnding = 0;
    const averageRolls = rollsAtOneScore(arrivals[score]);
    for (let target = 0; target < averageRolls.length; target++) {
      odds.meanRolls += averageRolls[target];
      for (const roll of ROLLS) {
        const chance = averageRolls[target] * chanceOfRoll(roll);
        const verdict = judgeRoll(target, roll);
        if (verdict === "add to score") {
          arrivals[score + roll][target] += chance;
        }
        if (verdict === "lose") chanceOfEnding += chance;
        if (verdict === "lose" && roll === 2) odds.endsOnTwo += chance;
      }
    }
    odds.scores.push(chanceOfEnding);
    odds.meanScore += chanceOfEnding * score;
  }
  return odds;
}

/**
 * For each target, how many rolls an average game makes against it at one
 * score. Rolling again, or setting a target and erasing it, comes back to no
 * target with no points. If the chance of coming back is r, the average number
 * of visits is 1 + r + r × r + …, which is 1 / (1 - r).
 */
function rollsAtOneScore(arrivals: number[]): number[] {
  const targets = rollsThatGive("set target");

  let firstVisits = arrivals[NO_TARGET];
  let chanceOfReturn = 0;
  for (const roll of rollsThatGive("roll again")) {
    chanceOfReturn += chanceOfRoll(roll);
  }
  for (const target of targets) {
    // The roll that sets a target is also the one that erases it.
    firstVisits += arrivals[target] * chanceOfRoll(target);
    chanceOfReturn += chanceOfRoll(target) * chanceOfRoll(target);
  }

  const rolls = zeroForEachTarget();
  rolls[NO_TARGET] = firstVisits / (1 - chanceOfReturn);
  for (const target of targets) {
    rolls[target] = arrivals[target] + rolls[NO_TARGET] * chanceOfRoll(target);
  }
  return rolls;
}

/** The rolls that get this verdict when there is no target. */
function rollsThatGive(verdict: Verdict): number[] {
  return ROLLS.filter((roll) => judgeRoll(NO_TARGET, roll) === verdict);
}

/** An array of zeros, with the indexes 0 to 12. */
function zeroForEachTarget(): number[] {
  return new Array(13).fill(0);
}

/** Of 36 throws, six make a 7, five a 6 or an 8, and so on. */
function chanceOfRoll(roll: number): number {
  return (6 - Math.abs(roll - 7)) / 36;
}
