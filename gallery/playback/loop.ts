import { Clock, LONGEST_GAP_MS, UPDATES_PER_SECOND } from "../../lib/clock";

const UPDATE_MS = 1000 / UPDATES_PER_SECOND;

/** Counts out steps at an even rate on any display, for each frame that has some. */
export class Loop {
  private speed = 1;
  private clock = new Clock();
  private request: number | undefined;
  private lastTime: number | undefined;

  constructor(private readonly onFrame: (steps: number) => void) {}

  get isRunning(): boolean {
    return this.request !== undefined;
  }

  /** Starts, changes its rate, or with 0 stops. */
  runAt(stepsPerSecond: number): void {
    this.speed = stepsPerSecond / UPDATES_PER_SECOND;
    if (stepsPerSecond === 0) {
      if (this.request !== undefined) cancelAnimationFrame(this.request);
      this.request = undefined;
    } else if (!this.isRunning) {
      this.lastTime = undefined;
      this.request = requestAnimationFrame(this.tick);
    }
  }

  private readonly tick = (time: number): void => {
    this.request = requestAnimationFrame(this.tick);
    let elapsed: number;
    if (this.lastTime === undefined) {
      // The first frame steps at once, and leaves the clock half a step in.
      // On the edge of one, a 60 Hz display would stutter: 0, 2, 0, 2.
      this.clock = new Clock();
      elapsed = 1.5 * UPDATE_MS;
    } else {
      elapsed = Math.min(time - this.lastTime, LONGEST_GAP_MS) * this.speed;
    }
    this.lastTime = time;

    let steps = 0;
    this.clock.advance(elapsed, () => steps++);
    if (steps > 0) this.onFrame(steps);
  };
}
