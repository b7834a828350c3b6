import type { Began } from "../../../store/recording";

/** For a run that does not say when it began. */
const NOON: Began = { at: Date.UTC(2026, 0, 1, 12), zone: 0 };
/** A timer that is set again and again waits at least this, as in a browser. */
const LEAST_INTERVAL_MS = 4;

interface Timer {
  due: number;
  every?: number;
  act(): void;
}

/** The sketch's time, which passes only when a step is taken. */
export class Time {
  /** Milliseconds since the start. */
  now = 0;
  private readonly timers = new Map<number, Timer>();
  private readonly frames = new Map<number, (now: number) => void>();
  private lastId = 0;
  // Time is worked out from a count, because 60 sixtieths do not add up to 1.
  private rate = 0;
  private origin = 0;
  private steps = 0;

  constructor(readonly began = NOON) {}

  /** What Date.now gives. */
  get date(): number {
    return this.began.at + Math.floor(this.now);
  }

  get hasTimers(): boolean {
    return this.timers.size + this.frames.size > 0;
  }

  /** Goes on by one step, and calls each timer that comes due on the way. */
  advance(stepsPerSecond: number): void {
    if (stepsPerSecond !== this.rate)
      [this.rate, this.origin, this.steps] = [stepsPerSecond, this.now, 0];
    const end = this.origin + (++this.steps * 1000) / this.rate;
    if (this.timers.size > 0) this.callTimers(end);
    this.now = end;
    if (this.frames.size === 0) return;
    for (const [id, act] of [...this.frames]) {
      if (this.frames.delete(id)) act(end);
    }
  }

  setTimer(act: () => void, wait: unknown, repeats: boolean): number {
    // Never 0, or a timer that sets itself again would stop time.
    const ms = Math.max(Number(wait) || 0, repeats ? LEAST_INTERVAL_MS : 1);
    const every = repeats ? ms : undefined;
    this.timers.set(++this.lastId, { due: this.now + ms, every, act });
    return this.lastId;
  }

  requestFrame(act: (now: number) => void): number {
    this.frames.set(++this.lastId, act);
    return this.lastId;
  }

  cancel(id: number): void {
    this.timers.delete(id);
    this.frames.delete(id);
  }

  private callTimers(end: number): void {
    for (;;) {
      let first: [number, Timer] | undefined;
      for (const entry of this.timers) {
        if (!first || entry[1].due < first[1].due) first = entry;
      }
      if (!first || first[1].due > end + 1e-6) return;
      const [id, timer] = first;
      this.now = timer.due;
      if (timer.every) timer.due += timer.every;
      else this.timers.delete(id);
      timer.act();
    }
  }
}
