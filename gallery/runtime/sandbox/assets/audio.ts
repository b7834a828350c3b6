// The browser's Audio, as far as games use it, on a Track that follows the steps.
import type { Track } from "../../sound/mixer";
import type { Loader } from "./loader";

export function audioClass(loader: () => Loader) {
  return class Audio extends EventTarget {
    #src = "";
    #track: Track | undefined;
    #settings = { volume: 1, muted: false, loop: false, playbackRate: 1 };
    ended = false;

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
      this.#track?.stop();
      this.#src = src;
      this.#track = loader().track(src);
      this.#track.onEnd = () => {
        this.ended = true;
        this.#announce("ended");
      };
      this.#apply();
      for (const type of ["loadeddata", "canplay", "canplaythrough"])
        loader().later(() => this.#announce(type));
    }

    get paused(): boolean {
      return !this.#track?.isPlaying;
    }

    get duration(): number {
      return this.#track?.duration ?? NaN;
    }

    get currentTime(): number {
      return this.#track?.position ?? 0;
    }

    set currentTime(position: number) {
      const { paused } = this;
      this.#track?.stop(position);
      if (!paused) this.#track?.play();
    }

    play(): Promise<void> {
      this.ended = false;
      if (this.paused) this.#track?.play();
      return Promise.resolve();
    }

    pause(): void {
      this.#track?.stop(this.currentTime);
    }

    load(): void {
      this.#track?.stop();
    }

    cloneNode(): Audio {
      return new Audio(this.#src);
    }

    #apply(): void {
      const { volume, muted, loop, playbackRate } = this.#settings;
      if (!this.#track) return;
      this.#track.volume = muted ? 0 : volume;
      this.#track.change({ rate: playbackRate, loops: loop });
    }

    #announce(type: string): void {
      const event = new Event(type);
      this.dispatchEvent(event);
      const handler: unknown = Reflect.get(this, `on${type}`);
      if (typeof handler === "function") handler.call(this, event);
    }
  };
}
