// The browser's Audio, as far as games use it, on a Track. Unlike the browser's, it
// never throws: not for a volume below 0, and not before the first press.
import type { Track } from "./mixer.ts";
import { within, type Play } from "./play.ts";

const LOAD_EVENTS = [
  "loadedmetadata",
  "loadeddata",
  "canplay",
  "canplaythrough",
];

/** Gives a file's track at once, and calls back later, when it has loaded. */
export type OpenTrack = (src: string, onLoad: () => void) => Track;

export function audioClass(open: OpenTrack) {
  return class Audio extends EventTarget {
    #src = "";
    #track: Track | undefined;
    #play: Play | undefined;
    /** Where it goes on from, while it has no play. */
    #pausedAt = 0;
    #settings = { volume: 1, muted: false, loop: false, playbackRate: 1 };

    constructor(src?: string) {
      super();
      const settings = this.#settings;
      for (const name of Object.keys(settings)) {
        Object.defineProperty(this, name, {
          get: () => Reflect.get(settings, name),
          set: (value) => Reflect.set(settings, name, value) && this.#apply(),
        });
      }
      if (src) this.src = src;
    }

    get src(): string {
      return this.#src;
    }

    set src(src: string) {
      this.load();
      this.#src = src;
      this.#track = open(src, () => {
        for (const type of LOAD_EVENTS) this.#announce(type);
      });
      this.#track.onEnd = (play) => {
        if (play === this.#play) this.#announce("ended");
      };
      this.#apply();
    }

    get paused(): boolean {
      return !this.#play || this.ended;
    }

    get ended(): boolean {
      return !!this.#play?.hasEnded;
    }

    get duration(): number {
      return this.#track?.isLoaded ? this.#track.duration : NaN;
    }

    get currentTime(): number {
      return this.#play?.position ?? this.#pausedAt;
    }

    set currentTime(position: number) {
      const { paused } = this;
      this.#stopAt(within(0, position, this.duration || Infinity));
      if (!paused) void this.play();
    }

    play(): Promise<void> {
      if (this.#track && this.paused) {
        const { playbackRate: rate, loop: loops } = this.#settings;
        const from = this.ended ? 0 : this.#pausedAt;
        this.#play = this.#track.play({ from, rate, loops });
      }
      return Promise.resolve();
    }

    pause(): void {
      if (!this.paused) this.#stopAt(this.currentTime);
    }

    load(): void {
      this.#stopAt(0);
    }

    cloneNode(): Audio {
      return new Audio(this.#src);
    }

    #stopAt(position: number): void {
      this.#play?.stop();
      this.#play = undefined;
      this.#pausedAt = position;
    }

    #apply(): void {
      const { volume, muted, loop, playbackRate } = this.#settings;
      this.#track?.volume.fade(muted ? 0 : within(0, volume, 1));
      this.#play?.change({ rate: playbackRate, loops: loop });
    }

    #announce(type: string): void {
      const event = new Event(type);
      this.dispatchEvent(event);
      const handler: unknown = Reflect.get(this, `on${type}`);
      if (typeof handler === "function") handler.call(this, event);
    }
  };
}
