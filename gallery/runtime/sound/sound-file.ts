// The names of p5.sound that games use, on top of a Track.
import { endingsOf } from "../../analysis/assets.ts";
import type { Mixer, Track } from "./mixer.ts";

/** What loadSound gives. */
export class SoundFile {
  #mode = "sustain";
  #isPaused = false;
  readonly #track: Track;

  constructor(track: Track) {
    this.#track = track;
  }

  play(
    delay?: number,
    rate?: number,
    volume?: number,
    cue?: number,
    length?: number,
  ): void {
    if (this.#mode === "untildone" && this.isPlaying()) return;
    if (this.#mode === "restart" && this.isPlaying()) this.stop();
    this.rate(rate);
    this.setVolume(volume);
    this.#isPaused = false;
    this.#track.cue = cue ?? this.#track.cue;
    this.#track.play(delay, length);
  }

  loop(delay?: number, rate?: number, volume?: number, cue?: number): void {
    this.setLoop(true);
    this.play(delay, rate, volume, cue);
  }

  stop(): void {
    this.#isPaused = false;
    this.#track.stop();
  }

  pause(): void {
    this.#isPaused ||= this.isPlaying();
    this.#track.stop(this.#track.position);
  }

  jump(cue = 0, length?: number): void {
    this.stop();
    this.play(0, undefined, undefined, cue, length);
  }

  playMode(mode: string): void {
    this.#mode = mode.toLowerCase();
  }

  setLoop(loops: boolean): void {
    this.#track.change({ loops });
  }

  rate(rate?: number): number {
    if (typeof rate === "number") this.#track.change({ rate });
    return this.#track.rate;
  }

  /** A fade is not played: the volume changes at once. */
  setVolume(volume?: number): void {
    if (typeof volume === "number") this.#track.volume = volume;
  }

  amp(volume?: number): void {
    this.setVolume(volume);
  }

  getVolume(): number {
    return this.#track.volume;
  }

  pan(side: number): void {
    this.#track.pan = side;
  }

  onended(act: (sound: SoundFile) => void): this {
    this.#track.onEnd = () => act(this);
    return this;
  }

  isLoaded(): boolean {
    return this.#track.path !== "";
  }

  isPlaying(): boolean {
    return this.#track.isPlaying;
  }

  isPaused(): boolean {
    return this.#isPaused;
  }

  isLooping(): boolean {
    return this.#track.loops && this.isPlaying();
  }

  duration(): number {
    return this.#track.duration;
  }

  currentTime(): number {
    return this.#track.position;
  }
}

/** p5.sound's other functions, for p5's prototype. The speaker wakes by itself. */
export function soundFunctions(mixer: () => Mixer) {
  const outputVolume = (volume: number): void => void (mixer().volume = volume);
  const done = (): Promise<void> => Promise.resolve();
  return {
    outputVolume,
    masterVolume: outputVolume,
    soundFormats(): void {},
    userStartAudio: done,
    getAudioContext: () => ({ state: "running", resume: done, suspend: done }),
  };
}

/** loadSound takes a list of paths too, or a path with no ending. */
export function soundPaths(asked: unknown): string[] {
  return [asked]
    .flat()
    .map(String)
    .flatMap((path) =>
      /\.\w+$/.test(path)
        ? path
        : [path, ...endingsOf("sound").map((it) => `${path}.${it}`)],
    );
}
