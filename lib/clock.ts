export const UPDATES_PER_SECOND = 60;

/** A longer gap means that the page was hidden or stuck: do not catch up. */
export const LONGEST_GAP_MS = 100;

// An update lasts 16.666… ms, which does not add up exactly. So the clock counts
// in ticks: each ms is 60 of them, and each update uses 1000.
const TICKS_IN_AN_UPDATE = 1000;

/** Turns real time into 60 updates a second, on a fast or a slow display. */
export class Clock {
  private owed: number;

  constructor() {
    this.owed = 0; // ticks that have gone by, and that no update has used yet
  }

  /** Calls update once for each sixtieth of a second that has gone by. */
  advance(elapsedMs: number, update: () => void): void {
    const gapMs = Math.min(elapsedMs, LONGEST_GAP_MS);
    this.owed += gapMs * UPDATES_PER_SECOND;
    while (this.owed >= TICKS_IN_AN_UPDATE) {
      this.owed -= TICKS_IN_AN_UPDATE;
      update();
    }
  }
}
