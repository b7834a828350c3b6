import type p5 from "p5";
import { NO_TARGET, type Verdict } from "../../lib/drats";
import { COLORS, useText } from "../look";

const TURNS_SHOWN = 5;

/** One roll, the target that it was rolled against, and what came of it. */
export interface Turn {
  roll: number;
  target: number;
  verdict: Verdict;
}

/** Draws the background, the felt under the dice, and the keys. */
export function drawTable(p: p5, playing: boolean): void {
  p.background(COLORS.night);
  p.strokeWeight(6);
  if (playing) {
    p.stroke("#2f9470");
    p.fill("#14614a");
  } else {
    p.stroke(COLORS.coral);
    p.fill("#5c2733");
  }
  p.rect(33, 128, 454, 234, 28);

  useText(p, "small", COLORS.mist);
  if (playing) p.text("Space: roll      R: new game", 400, 462);
  else p.text("R: new game", 400, 462);
}

/** Says how to begin, where the list of rolls will be. */
export function drawNoTurns(p: p5): void {
  drawPanel(p);
  useText(p, "small", COLORS.paper);
  p.text("no rolls yet", 640, 245);
  p.text("Roll to set a target.", 400, 408);
}

/** Lists the latest rolls, newest first, and explains the newest. */
export function drawTurns(p: p5, turns: Turn[]): void {
  if (turns.length === 0) return;
  drawPanel(p);

  const newest = turns.length - 1;
  for (let row = 0; row < turns.length && row < TURNS_SHOWN; row++) {
    const turn = turns[newest - row];
    const y = 157 + row * 44;
    useText(p, "small", COLORS.mist, p.RIGHT);
    if (row === 0) p.fill(COLORS.gold);
    p.text(turn.roll, 560, y);
    useText(p, "small", COLORS.mist, p.LEFT);
    if (row === 0) p.fill(COLORS.paper);
    p.text(turn.verdict, 578, y);
  }

  useText(p, "small", COLORS.paper);
  p.text(explainTurn(turns[newest]), 400, 408);
}

/** Draws the panel behind the list of rolls. */
function drawPanel(p: p5): void {
  p.noStroke();
  p.fill(COLORS.panel);
  p.rect(510, 125, 260, 240, 20);
}

/** What a roll did, and why. */
export function explainTurn(turn: Turn): string {
  const roll = turn.roll;
  switch (turn.verdict) {
    case "roll again":
      return `${roll} cannot be a target, so roll again.`;
    case "set target":
      return `A target was needed, so ${roll} becomes the target.`;
    case "add to score":
      return `${roll} is not the target, so it is added to the score.`;
    case "erase target":
      return `${roll} is the target, so the target is erased.`;
    case "lose":
      if (turn.target === NO_TARGET) {
        return `${roll} loses unless a target is set.`;
      }
      return `${roll} loses while a target is set.`;
  }
}
