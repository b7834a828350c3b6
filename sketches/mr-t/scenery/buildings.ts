import type p5 from "p5";
import { drawBlock, SHADOW } from "./flat-shapes";

/** A front wall, with its shadow and a pale ledge along its top. */
export function drawWall(
  p: p5,
  color: string,
  x: number,
  y: number,
  w: number,
  h: number,
): void {
  drawBlock(p, SHADOW, x + 8, y + 10, w, h - 10);
  drawBlock(p, color, x, y, w, h);
  drawBlock(p, SHADOW, x, y, w, 9);
  drawBlock(p, "#fff4de", x - 3, y - 2, w + 6, 7, 2);
}

/** A grid of windows, 20 apart across and 26 down. A few have a light on. */
export function drawWindows(
  p: p5,
  x: number,
  y: number,
  columns: number,
  rows: number,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const isLit = (x + column * 2 + row * row) % 5 === 0; // scattered
      const glass = isLit ? "#ffdf8a" : "#34426e";
      drawBlock(p, glass, x + column * 20, y + row * 26, 12, 16, 1);
      drawBlock(p, "#ffffff99", x + column * 20 - 1, y + row * 26 + 15, 14, 2);
    }
  }
}

/** A door or a window with a round top. x, y is the middle of its sill. */
export function drawArch(
  p: p5,
  color: string,
  x: number,
  y: number,
  w: number,
  h: number,
): void {
  p.fill(color);
  p.rect(x - w / 2, y - h, w, h, w / 2, w / 2, 0, 0);
}
