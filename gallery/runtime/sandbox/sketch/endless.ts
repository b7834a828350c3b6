/** The code ran for too long. */
export class Endless extends Error {
  isLoop = false;
  /** The loop's condition reads the clock, so more time would not help. */
  waitsForTime = false;

  constructor(readonly limitMs: number) {
    super();
  }

  get message(): string {
    if (this.waitsForTime)
      return "This loop waits for the clock, but time stands still within a step, so it would never end. Look at the time in draw instead, as in if (millis() > end).";
    const { limitMs } = this;
    const time = limitMs < 2000 ? "a second" : `${limitMs / 1000} seconds`;
    return this.isLoop
      ? `This loop went on for more than ${time}, so it was stopped. It may only be slow. If not, does its condition ever become false?`
      : `This function went on for more than ${time}, so it was stopped. It may only be slow. If not, does it call itself without end?`;
  }
}
