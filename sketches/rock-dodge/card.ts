import { isOver, SETTINGS, type Game } from "../../lib/rock-dodge";
import type { Card } from "../types";
import { drawHitCircles } from "./hit-circles";
import { rockDodge } from "./sketch";

export const card: Card = {
  sketch: rockDodge,
  title: "Rock Dodge",
  idea: "Arrays of structs: add rocks, move them all, and remove some without skipping any.",
  rules: [
    "Move left and right, to keep out from under the rocks.",
    "Each new rock scores a point. A rock that falls off the bottom scores its size.",
    "A rock that hits you costs a life. The game ends when you have none left.",
  ],
  keys: [
    { key: "ArrowLeft", label: "Left", aliases: ["a"], hold: true },
    { key: "ArrowRight", label: "Right", aliases: ["d"], hold: true },
    { key: "q", label: "Quit" },
    { key: "r", label: "New game" },
  ],
  status(game: Game) {
    if (!isOver(game)) return `Score ${game.score}, lives ${game.lives}.`;
    const why = game.lives === 0 ? "Game over" : "You quit";
    return `${why}: final score ${game.score}, lives ${game.lives}.`;
  },

  order: 2,
  cover: {
    seed: "cover28494",
    settings: { rockWait: 200 },
    moves: [{ steps: 300 }],
  },
  isStill: isOver,
  // Each seed was found by a search for a game in which its event happens.
  scenarios: [
    {
      name: "two-leave",
      title: "Two rocks leave in one update",
      question:
        "Open Variables: rocks[0] and rocks[1] are all but off the bottom. After one Step, what is score, and which rock is rocks[0]?",
      seed: "pair771",
      moves: [{ steps: 575 }],
    },
    {
      name: "last-life",
      title: "The last life",
      question:
        "One life is left, and a rock will hit in 90 updates. Which way is the shorter escape? If it does hit, which variables still change?",
      seed: "life34",
      moves: [{ steps: 1117 }],
    },
    {
      name: "full-array",
      title: "A full array of 100 rocks",
      question:
        "With rockWait 0, a rock has come in each of 100 updates. The 101st is due. After one Step, what are rocks.length and score?",
      seed: "full",
      settings: { rockWait: 0 },
      moves: [{ steps: 100 }],
    },
  ],
  settings: SETTINGS,
  sliders: [
    {
      name: "rockWait",
      label: "shortest wait between rocks, in ms",
      min: 0,
      max: 3000,
      step: 50,
    },
    { name: "lives", label: "at the start", min: 1, max: 99, step: 1 },
    {
      name: "playerSpeed",
      label: "pixels in an update",
      min: 1,
      max: 20,
      step: 1,
    },
  ],
  overlay: {
    label: "Show indexes, hit circles and speeds",
    caption:
      "A hit is two circles that overlap. Each line shows how far its rock falls in 20 updates. Watch the indexes move down when a rock goes.",
    draw: drawHitCircles,
  },
};
