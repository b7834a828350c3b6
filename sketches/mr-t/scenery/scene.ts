import type p5 from "p5";

/**
 * One stop's picture, in three layers from back to front. The first two are
 * painted on the backdrop, which in p5 2 has no p.PI: write Math.PI there.
 */
export interface Scene {
  drawGround(p: p5): void;
  drawLandmarks(p: p5): void;
  drawOverhead(p: p5): void; // in front of the train
}
