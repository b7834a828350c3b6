// One playing of a sound, as an AudioBufferSourceNode would play it, but on the mixer's clock.

/** Sixty sixtieths of a second do not quite add up to one. */
export const ROUNDING = 1e-9;

/** A play at one moment, as a speaker needs it. */
export interface Voice {
  id: number;
  path: string;
  /** In seconds of the sound, as are all places in it. */
  position: number;
  /** Where it ends, or goes back to loopStart. */
  end: number;
  loops: boolean;
  loopStart: number;
  rate: number;
  volume: number;
  pan: number;
}

/** What is played, and who hears how it goes. */
export interface Sound {
  path: string;
  duration: number;
  now(): number;
  onProgress(play: Play): void;
  onEnd(play: Play): void;
}

export interface PlayOptions {
  from: number;
  rate: number;
  loops: boolean;
  /** How many seconds of the sound it plays, however often it loops. */
  length?: number;
  /** The part that loops, if not all of it. */
  part?: { start: number; end: number };
}

/** It waits for beginIn. */
export class Play<Track extends Sound = Sound> {
  hasReportedEnd = false;
  private readonly part: PlayOptions["part"];
  /** It was at this position at that time, with so much of its length left. */
  private from: number;
  private since = Infinity;
  private left: number;
  private rate = 1;
  private loops = false;
  private beginning = { time: Infinity, position: 0 };
  private stopsAt = Infinity;

  constructor(
    readonly track: Track,
    private readonly id: number,
    options: PlayOptions,
  ) {
    this.part = options.part;
    this.from = within(0, options.from, Infinity);
    this.left = within(0, options.length ?? 0, Infinity) || Infinity;
    this.change(options);
  }

  get hasBegun(): boolean {
    return this.now + ROUNDING >= this.since;
  }

  get hasEnded(): boolean {
    return this.now + ROUNDING >= this.endsAt;
  }

  get endsAt(): number {
    const rest = this.loops ? Infinity : this.track.duration - this.from;
    const length = within(0, rest, this.left);
    return Math.min(this.stopsAt, this.since + length / this.rate);
  }

  get position(): number {
    const { start, end } = this.loop;
    const position = this.from + this.travelled;
    return this.loops && position >= end && end > start
      ? start + ((position - start) % (end - start))
      : position;
  }

  get loop(): { start: number; end: number } {
    return this.part ?? { start: 0, end: this.track.duration };
  }

  beginIn(delay: number): void {
    this.since = this.now + within(0, delay, Infinity);
    this.beginning = { time: this.since, position: this.from };
  }

  stop(delay = 0): void {
    // Once it has ended, this can only silence a speaker that lags.
    this.stopsAt = this.hasEnded
      ? this.endsAt
      : this.now + within(0, delay, Infinity);
  }

  /** Goes on from where it is, at another rate or with another end. */
  change({ rate = this.rate, loops = this.loops }): void {
    if (this.hasEnded) return;
    const { position, travelled } = this;
    this.from = position;
    this.left -= travelled;
    this.since = Math.max(this.since, this.now);
    this.rate = within(0.01, Math.abs(rate), 100);
    this.loops = Boolean(loops);
  }

  /** Whether a speaker that is so many seconds behind has yet to finish it. */
  isAudible(lag: number): boolean {
    const isCut = this.loops || this.stopsAt <= this.endsAt;
    return this.now + ROUNDING < this.endsAt + (isCut ? 0 : lag);
  }

  report(): void {
    if (this.hasReportedEnd) return;
    if (this.hasBegun) this.track.onProgress(this);
    this.hasReportedEnd = this.hasEnded;
    if (this.hasReportedEnd) this.track.onEnd(this);
  }

  voice(lag: number, volume: number, pan: number): Voice {
    const { id, track, beginning, loops, loop, rate } = this;
    const isNew = this.now - beginning.time <= lag + ROUNDING;
    const { position } = isNew ? beginning : this;
    return {
      id,
      path: track.path,
      position: Math.min(position, track.duration),
      end: loops ? loop.end : Math.min(this.from + this.left, track.duration),
      loops,
      loopStart: loop.start,
      rate,
      volume: within(0, volume, 10),
      pan: within(-1, pan, 1),
    };
  }

  private get now(): number {
    return this.track.now();
  }

  /** How many seconds of the sound it has played from this.from on. */
  private get travelled(): number {
    const seconds = Math.min(this.now, this.endsAt) - this.since;
    return Math.max(0, seconds) * this.rate;
  }
}

/** A sketch may give anything for a number. */
export function within(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(Number(value) || 0, most));
}
