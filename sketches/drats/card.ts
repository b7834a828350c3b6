import { NO_TARGET } from "../../lib/drats";
import { exactOdds, playGame } from "../../lib/drats-odds";
import type { Card } from "../types";
import { drats } from "./sketch";
import { explainTurn, type Turn } from "./table";

interface Variables {
  target: number;
  score: number;
  playing: boolean;
  leftDie: number;
  rightDie: number;
  turns: Turn[];
}

export const card: Card = {
  sketch: drats,
  title: "Drats",
  idea: "Classes and conditions: two Die objects, and six rules that decide each roll.",
  rules: [
    "Score as much as you can before you lose. Each roll is the total of two dice.",
    "With no target, a 2 loses, and a 7 or an 11 is rolled again. Any other roll becomes the target.",
    "With a target, a 7 or an 11 loses, and rolling the target erases it. Any other roll is added to your score.",
  ],
  keys: [
    { key: " ", label: "Roll" },
    { key: "r", label: "New game" },
  ],
  status(game: Variables) {
    let dice = `${game.leftDie} and ${game.rightDie}`;
    if (!game.leftDie) dice = "blank";

    let state = `target ${game.target}`;
    if (game.target === NO_TARGET) state = "no target";
    if (!game.playing) state = "you lose";

    const summary = `Dice ${dice}, ${state}, score ${game.score}.`;
    if (game.turns.length === 0) return summary;
    return `${summary} ${explainTurn(game.turns[game.turns.length - 1])}`;
  },

  order: 1,
  cover: { rolls: [7, 5, 8, 4, 9], moves: [{ key: " ", steps: 5 }] },
  scenarios: [
    {
      name: "every-rule",
      title: "Every rule in turn",
      question:
        "The rolls will be 7, 5, 8, 2, 5, 11, 2, and then, after R, 6 and 7. Step through them: what will each one do?",
      rolls: [7, 5, 8, 2, 5, 11, 2, 6, 7],
      moves: [
        { key: " ", steps: 7 },
        { key: "r", steps: 1 },
        { key: " ", steps: 2 },
      ],
      openAt: 0,
    },
    {
      name: "first-roll-2",
      title: "A first-roll 2",
      question:
        "The first roll was a 2, and target is still 0. Which variable ended the game? Go Back to compare.",
      rolls: [2],
      moves: [{ key: " ", steps: 1 }],
    },
  ],
  chosenRolls: {
    min: 2,
    max: 12,
    // A die turns a random number from 0 to 1 into a value from 1 to 6, so the
    // number (n - 0.5) / 6 makes it show n.
    draws(roll) {
      const left = Math.ceil(roll / 2);
      const right = roll - left;
      return [(left - 0.5) / 6, (right - 0.5) / 6];
    },
  },
  experiment: {
    label: "final score",
    games: 10000,
    barWidth: 5,
    bars: 18,
    play: playGame,
    exact: () => exactOdds().scores,
  },
};
