// Which sounds are playing, and how far each has come. It goes by any clock, and makes no noise.

/** A sound stays listed this long after its end, so that a speaker that lags can finish it. */
const LINGER_SECONDS = 0.2;
const MOST_AT_ONCE = 48;

/** One playing of a sound, as a speaker needs it. */
export interface Voice {
  id: number;
  path: string;
  /** In seconds of the sound, as are all places in it. */
  position: number;
  end: number;
  rate: number;
  volume: number;
  pan: number;
  loops: boolean;
}

interface Play {
  id: number;
  track: Track;
  /** It was at this position at that time. */
  from: number;
  since: number;
  length: number;
  hasEnded: boolean;
}

export class Mixer {
  volume = 1;
  /** How many times a sound has been started. */
  starts = 0;
  plays: Play[] = [];

  /** The clock gives seconds. */
  constructor(readonly now: () => number) {}

  add(play: Omit<Play, "id">): void {
    this.plays = [...this.plays, { ...play, id: ++this.starts }].slice(
      -MOST_AT_ONCE,
    );
  }

  /** Call as time passes. It tells each track whose sound has ended. */
  update(): void {
    if (this.plays.length === 0) return;
    const ended = this.plays.filter(
      (it) => !it.hasEnded && this.timePastEnd(it) >= 0,
    );
    this.plays = this.plays.filter(
      (it) => this.timePastEnd(it) < LINGER_SECONDS,
    );
    for (const play of ended) {
      play.hasEnded = true;
      play.track.onEnd();
    }
  }

  get voices(): Voice[] {
    return this.plays
      .filter(({ since }) => since <= this.now())
      .map((play) => {
        const { path, rate, volume, pan, loops } = play.track;
        return {
          id: play.id,
          path,
          position: this.positionOf(play),
          end: endOf(play),
          rate,
          volume: within(0, volume * this.volume, 10),
          pan: within(-1, pan, 1),
          loops: loops && !play.hasEnded,
        };
      });
  }

  positionOf(play: Play): number {
    const { loops, duration } = play.track;
    const position = this.travelled(play);
    return loops && duration > 0
      ? position % duration
      : Math.min(position, endOf(play));
  }

  timePastEnd(play: Play): number {
    const { loops, rate } = play.track;
    return loops && !play.hasEnded
      ? -Infinity
      : (this.travelled(play) - endOf(play)) / rate;
  }

  private travelled({ from, since, track }: Play): number {
    return from + Math.max(0, this.now() - since) * track.rate;
  }
}

/** A sound that a sketch has loaded. It may be playing more than once. */
export class Track {
  volume = 1;
  pan = 0;
  rate = 1;
  loops = false;
  /** Where the next play begins. */
  cue = 0;
  onEnd: () => void = () => {};

  constructor(
    private readonly mixer: Mixer,
    public path: string,
    public duration: number,
  ) {}

  get isPlaying(): boolean {
    return this.plays.length > 0;
  }

  get position(): number {
    const last = this.plays.at(-1);
    return last ? this.mixer.positionOf(last) : this.cue;
  }

  play(delay = 0, length = Infinity): void {
    this.mixer.add({
      track: this,
      from: within(0, this.cue, this.duration),
      since: this.mixer.now() + within(0, delay, Infinity),
      length: within(0, length, Infinity),
      hasEnded: false,
    });
    this.cue = 0;
  }

  /** The next play goes on from this position. */
  stop(cue = 0): void {
    this.mixer.plays = this.mixer.plays.filter(({ track }) => track !== this);
    this.cue = cue;
  }

  /** Goes on from where it is, at another rate or with another end. */
  change({ rate = this.rate, loops = this.loops }): void {
    const { mixer } = this;
    for (const play of this.plays) {
      const position = mixer.positionOf(play);
      play.length -= position - play.from;
      play.from = position;
      play.since = Math.max(play.since, mixer.now());
    }
    this.rate = within(0.01, Math.abs(rate), 100);
    this.loops = Boolean(loops);
  }

  private get plays(): Play[] {
    const { mixer } = this;
    return mixer.plays.filter(
      (it) => it.track === this && mixer.timePastEnd(it) < 0,
    );
  }
}

function endOf({ from, length, track }: Play): number {
  return Math.min(from + length, track.duration);
}

/** A sketch may give anything for a number. */
function within(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(Number(value) || 0, most));
}
