import type p5 from "p5";

/**
 * One stop's picture, in three layers from back to front. In the first two, p
 * is the backdrop's picture, not the sketch. In p5 2 it has no PI: use Math.PI.
 */
export interface Scene {
  drawGround(p: p5): void;
  drawLandmarks(p: p5): void;
  drawOverhead(p: p5): void; // in front of the train
}
