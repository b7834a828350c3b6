import type p5 from "p5";
import { Clock } from "../../lib/clock";
import {
  HEIGHT,
  newTrip,
  SETTINGS,
  updateTrip,
  WIDTH,
  type Trip,
} from "../../lib/mr-t";
import { drawEndPage, isOnReplayButton } from "./end-page";
import { drawMap } from "./map";
import { drawScenery } from "./scenery/backdrop";
import { drawOverhead } from "./scenery/scenery";
import { drawTitle } from "./title";
import { drawTrain } from "./train";

// p is p5: p.circle(...) is Processing's circle(...), and p.setup = () => {...}
// is void setup() {...}.

/**
 * Mr. T's Commonwealth Adventure: drive Boston's tram to the end of the line.
 * The train's y and v, and the rules that change them, are in lib/mr-t.ts.
 */
export function mrT(p: p5, settings = SETTINGS) {
  const clock = new Clock();
  let trip: Trip;

  p.setup = () => {
    p.createCanvas(WIDTH, HEIGHT);
    p.describe(
      "Mr. T's Commonwealth Adventure. A green tram passes ten stops in Boston. Hold the up arrow to drive it. R starts a new trip.",
    );
    restart();
  };

  p.draw = () => {
    // Call update 60 times a second, however fast this computer draws.
    clock.advance(p.deltaTime, update);
    display();
  };

  p.keyPressed = (event: KeyboardEvent) => {
    if (event.key === "r" || event.key === "R") restart();
    if (event.key === "Enter" && trip.finished) restart();
  };

  p.mousePressed = () => {
    if (trip.finished && isOnReplayButton(p.mouseX, p.mouseY)) restart();
  };

  /** Starts a trip. */
  function restart(): void {
    trip = newTrip(settings);
  }

  /** Momentum, move, boundary and key, sixty times a second. */
  function update(): void {
    updateTrip(trip, p.keyIsDown(p.UP_ARROW));
  }

  /** Draws the layers from back to front, as Flash stacks them. */
  function display(): void {
    if (trip.finished) {
      drawEndPage(p);
      return;
    }
    drawScenery(p, trip.stop);
    drawTrain(p, trip.y);
    drawOverhead(p, trip.stop);
    drawTitle(p, trip.stop);
    drawMap(p, trip.stop);
  }

  // p5 ignores this. The gallery uses it to rewind, and to read the variables.
  return { restart, update, display, variables: () => trip };
}
