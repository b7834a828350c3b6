import type p5 from "p5";
import { HEIGHT, WIDTH } from "../../../lib/mr-t";
import { drawBlock } from "./flat-shapes";

/** Ground strewn with flecks w wide: petals, leaves, grass or ripples. */
export function drawFlecks(
  p: p5,
  ground: string,
  fleck: string,
  w: number,
): void {
  p.background(ground);
  for (let i = 0; i < 170; i++) {
    // Multiplying scatters them, and puts them in the same places each time.
    drawBlock(p, fleck, (i * 311) % WIDTH, (i * i * 37) % 499, w, 4, 2);
  }
}

/** Ground paved like a chessboard. */
export function drawTiles(p: p5, a: string, b: string, size: number): void {
  p.background(a);
  for (let row = 0; row * size < HEIGHT; row++) {
    for (let x = (row % 2) * size; x < WIDTH; x += size * 2) {
      drawBlock(p, b, x, row * size, size, size);
    }
  }
}
