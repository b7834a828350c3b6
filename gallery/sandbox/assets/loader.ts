import {
  explainMissing,
  findAsset,
  kindOf,
  type Kind,
} from "../../compile/assets";
import { Mixer, Track } from "../../media/mixer";
import { soundPaths } from "../../media/sound-file";
import { canMakeSound } from "../../media/speaker";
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
  /** What the user must know of sounds that will not be heard. */
  readonly notes = new Set<string>();
  isPreloading = true;
  private readonly callbacks: (() => void)[] = [];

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

  /** As in p5, a callback comes after the line that asked for the file has ended. */
  later(callback: () => void): void {
    this.callbacks.push(callback);
  }

  /** Call after preload, after setup, and in each step. */
  callBack(): void {
    while (this.callbacks.length > 0) this.callbacks.shift()?.();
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
