import type p5 from "p5";
import { COLORS } from "../../look";
import { drawBlock, drawDisc, SHADOW } from "./flat-shapes";

const SKIN_TONES = ["#f3c9a5", "#8a5a3c", "#c98f63"];

/** Someone in a colored coat. x, y is between their feet. */
export function drawPerson(p: p5, coat: string, x: number, y: number): void {
  // x picks the skin tone, so that it is the same in every frame.
  const skin = SKIN_TONES[Math.abs(Math.round(x)) % SKIN_TONES.length];
  drawDisc(p, SHADOW, x + 3, y, 18, 6);
  drawBlock(p, COLORS.panel, x - 4, y - 9, 3, 9);
  drawBlock(p, COLORS.panel, x + 1, y - 9, 3, 9);
  drawBlock(p, coat, x - 6, y - 21, 12, 14, 4);
  drawDisc(p, COLORS.night, x, y - 27, 11);
  drawDisc(p, skin, x, y - 25, 9);
}
