import {
  explainMissing,
  findAsset,
  kindOf,
  type Kind,
} from "../../../analysis/assets";
import { Mixer, Track } from "../../sound/mixer";
import { soundPaths } from "../../sound/sound-file";
import { canMakeSound } from "../../sound/speaker";
import { decodedAs, type Decoded } from "./decoded";

const LOADERS: Record<Kind, string> = {
  picture: "Load it with loadImage.",
  sound: "Load it with loadSound.",
  font: "Load it with loadFont.",
  data: "Load it with loadJSON or loadStrings.",
  library: "It runs by itself.",
};

type Contents<Of extends Kind> = Extract<
  Decoded<Of>,
  { contents: unknown }
>["contents"];

/** One run's way to its game's assets. Each is there at once, and a callback comes soon after. */
export class Loader {
  /** That of the sketch that is running. */
  static current: Loader;
  readonly mixer: Mixer;
  /** What the user must know of files that will not be heard, or not seen elsewhere. */
  readonly notes = new Set<string>();
  isPreloading = true;
  private readonly callbacks: (() => void)[] = [];
  /** The pictures that p5 would still be loading, with their paths. */
  private readonly justLoaded = new Map<unknown, string>();

  constructor(
    /** The id of each asset, by its path. */
    private readonly ids: Record<string, string>,
    seconds: () => number,
  ) {
    this.mixer = new Mixer(seconds);
  }

  checkLibraries(): void {
    for (const path of Object.keys(this.ids))
      if (kindOf(path) === "library") this.read("library", path);
  }

  /** Throws an error for the sketch's author. */
  read<Of extends Kind>(kind: Of, asked: unknown): Contents<Of> {
    const path = this.find(kind, [String(asked)]);
    const decoded = decodedAs<Of>(this.ids[path]);
    if ("problem" in decoded) throw new Error(`“${path}” ${decoded.problem}.`);
    return decoded.contents;
  }

  /** A sound that cannot be played is silent, and the game goes on. */
  track(asked: unknown): Track {
    const paths = soundPaths(asked);
    const path = this.find("sound", paths);
    const decoded = decodedAs<"sound">(this.ids[path]);
    if ("contents" in decoded)
      return new Track(this.mixer, path, decoded.contents);
    this.notes.add(
      canMakeSound()
        ? `“${path}” ${decoded.problem}. The game runs without it.`
        : "This browser cannot play sound, so the game is silent.",
    );
    return new Track(this.mixer, path, 0);
  }

  /** Outside preload, p5 has a picture only after a callback, an await or a step. */
  noteLoaded(picture: object, path: string): void {
    if (this.isPreloading) return;
    if (this.justLoaded.size === 0)
      void Promise.resolve().then(() => this.justLoaded.clear());
    this.justLoaded.set(picture, path);
  }

  noteIfTooSoon(picture: unknown): void {
    const path = this.justLoaded.get(picture);
    if (path)
      this.notes.add(
        `“${path}” is drawn straight after loadImage. In a Download it would not have loaded yet, so load it in preload.`,
      );
  }

  /** As in p5, a callback comes after the line that asked for the file has ended. */
  later(callback: () => void): void {
    this.callbacks.push(callback);
  }

  /** Call after preload, after setup, and in each step. */
  callBack(): void {
    do {
      if (this.justLoaded.size > 0) this.justLoaded.clear();
      this.callbacks.shift()?.();
    } while (this.callbacks.length > 0);
    this.mixer.update();
  }

  private find(kind: Kind, spellings: string[]): string {
    const paths = Object.keys(this.ids);
    const path = spellings.map((it) => findAsset(it, paths)).find(Boolean);
    if (!path) throw new Error(explainMissing(spellings[0], kind, paths));
    const real = kindOf(path) ?? kind;
    if (real === kind) return path;
    throw new Error(`“${path}” is a ${real} file. ${LOADERS[real]}`);
  }
}
