import type { Pace } from "../sketch/sketch";

/** How long a program's steps have taken, to foresee how long a replay would. */
export class StepTimes {
  private readonly totals = {
    painted: { ms: 0, steps: 0 },
    muted: { ms: 0, steps: 0 },
  };

  add(pace: Pace, ms: number): void {
    if (pace === "update only") return;
    this.totals[pace].ms += ms;
    this.totals[pace].steps += 1;
  }

  /** In milliseconds. A pace that has not been seen counts as free. */
  estimate(paintedSteps: number, mutedSteps: number): number {
    const [painted, muted] = Object.values(this.totals).map(({ ms, steps }) =>
      steps > 0 ? ms / steps : 0,
    );
    return paintedSteps * painted + mutedSteps * muted;
  }
}
