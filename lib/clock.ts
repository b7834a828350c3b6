export const UPDATES_PER_SECOND = 60;

/** A longer gap means that the page was hidden or stuck: do not catch up. */
export const LONGEST_GAP_MS = 100;

/** Turns real time into 60 updates a second, on a fast or a slow display. */
export class Clock {
  private owed: number;

  constructor() {
    // Time that has gone by, and that no update has used yet. One update's
    // worth is 1000, so that whole milliseconds add up exactly.
    this.owed = 0;
  }

  /** Calls update once for each sixtieth of a second that has gone by. */
  advance(elapsedMs: number, update: () => void): void {
    const gapMs = Math.min(elapsedMs, LONGEST_GAP_MS);
    this.owed += gapMs * UPDATES_PER_SECOND;
    while (this.owed >= 1000) {
      this.owed -= 1000;
      update();
    }
  }
}
