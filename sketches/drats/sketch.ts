import type p5 from "p5";
import { judgeRoll, NO_TARGET } from "../../lib/drats";
import { COLORS, useText } from "../look";
import { drawPips } from "./pips";
import { drawNoTurns, drawTable, drawTurns, type Turn } from "./table";

// p is p5: p.circle(...) is Processing's circle(...), and p.setup = () => {...}
// is void setup() {...}.

/** Drats: roll two dice, and score for as long as your luck holds. */
export function drats(p: p5) {
  class Die {
    x: number;
    y: number;
    size: number;
    value: number;

    /** A blank die, with its top-left corner at x, y. */
    constructor(x: number, y: number, size: number) {
      this.x = x;
      this.y = y;
      this.size = size;
      this.value = 0;
    }

    /** Draws the die. At 0 its face is blank. */
    display(): void {
      p.noStroke();
      p.fill(COLORS.paper);
      p.square(this.x, this.y, this.size, this.size / 6);
      drawPips(p, this.value, this.x, this.y, this.size);
    }

    /** Gives the die a random value from 1 to 6, and returns that value. */
    roll(): number {
      this.value = Math.floor(p.random(1, 7)); // random never reaches 7
      return this.value;
    }

    /** Puts the value back to 0. */
    reset(): void {
      this.value = 0;
    }
  }

  let leftDie: Die;
  let rightDie: Die;
  let target = NO_TARGET;
  let score = 0;
  let playing = true;
  let turns: Turn[] = []; // the rolls of this game, to list beside the dice

  p.setup = () => {
    p.createCanvas(800, 500);
    p.describe(
      "Drats. Two dice, the target, the score and the latest rolls. Space rolls, and R starts a new game.",
    );
    leftDie = new Die(70, 160, 170);
    rightDie = new Die(280, 160, 170);
    restart();
  };

  p.draw = () => {
    display();
  };

  /**
   * While playing, Space (event.key is " ") rolls both dice, and gives their
   * total to updateScore. R calls restart at any time.
   */
  p.keyPressed = (event: KeyboardEvent) => {
    if (event.repeat) return; // a key that is held down rolls only once
    if (event.key === " " && playing) {
      updateScore(leftDie.roll() + rightDie.roll());
    }
    if (event.key === "r" || event.key === "R") restart();
  };

  /** Starts a game: no target, no score, playing, no turns, and blank dice. */
  function restart(): void {
    target = NO_TARGET;
    score = 0;
    playing = true;
    turns = [];
    leftDie.reset();
    rightDie.reset();
  }

  /**
   * Takes the total of both dice, and changes target, score or playing by the
   * rules. judgeRoll, in lib/drats.ts, holds the rules and gives the verdict.
   * Pushing { roll, target, verdict } onto turns lists it beside the dice.
   */
  function updateScore(roll: number): void {
    const verdict = judgeRoll(target, roll);
    turns.push({ roll, target, verdict });

    if (verdict === "set target") target = roll;
    if (verdict === "erase target") target = NO_TARGET;
    if (verdict === "add to score") score += roll;
    if (verdict === "lose") playing = false;
    // "roll again" changes nothing.
  }

  /** Draws the game. */
  function display(): void {
    drawTable(p, playing);
    leftDie.display();
    rightDie.display();
    if (leftDie.value > 0) drawTurns(p, turns);
    else drawNoTurns(p);
    displayWords();
  }

  /**
   * Shows "you lose", "no target" or the target at (30, 66), and the score at
   * (770, 66). Before p.text, useText(p, "large", COLORS.gold, p.LEFT) sets
   * its size, color and side. The score needs p.RIGHT, to end at 770.
   */
  function displayWords(): void {
    useText(p, "large", COLORS.gold, p.LEFT);
    if (!playing) {
      p.fill(COLORS.coral);
      p.text("you lose", 30, 66);
    } else if (target === NO_TARGET) {
      p.text("no target", 30, 66);
    } else {
      p.text(`target ${target}`, 30, 66);
    }

    useText(p, "large", COLORS.paper, p.RIGHT);
    p.text(`score ${score}`, 770, 66);
  }

  // p5 ignores this. The gallery uses it to rewind, and to read the variables.
  return {
    restart,
    display,
    variables: () => ({
      target,
      score,
      playing,
      leftDie: leftDie.value,
      rightDie: rightDie.value,
      turns,
    }),
  };
}
