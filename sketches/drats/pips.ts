import type p5 from "p5";
import { COLORS } from "../look";

// A face has nine places, numbered like this:
//   0 1 2
//   3 4 5
//   6 7 8
// PIPS[value] lists the places that have a pip.
const PIPS = [
  [],
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

/** Draws the pips of a die whose top-left corner is at x, y. */
export function drawPips(
  p: p5,
  value: number,
  x: number,
  y: number,
  size: number,
): void {
  if (PIPS[value] === undefined) return; // no die has this value
  const gap = size / 4;
  p.fill(COLORS.night);
  for (const place of PIPS[value]) {
    const column = place % 3;
    const row = Math.floor(place / 3);
    p.circle(x + gap * (column + 1), y + gap * (row + 1), size * 0.18);
  }
}
