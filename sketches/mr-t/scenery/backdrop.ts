import type p5 from "p5";
import { HEIGHT, WIDTH } from "../../../lib/mr-t";
import { paintScenery } from "./scenery";

let backdrop: p5.Graphics; // a picture off the screen: Processing's PGraphics
let backdropStop = -1; // the stop that it shows, or -1 before the first

/**
 * The scenery is still: it is painted once for each stop, and that picture is
 * shown in every frame. Draw anything that moves in display instead.
 */
export function drawScenery(p: p5, stop: number): void {
  if (backdropStop === -1) backdrop = p.createGraphics(WIDTH, HEIGHT);
  if (backdropStop !== stop) {
    paintScenery(backdrop, stop);
    backdropStop = stop;
  }
  p.image(backdrop, 0, 0);
}
