import { Refusal } from "../address/refusal";
import { freshSeed } from "../chance";
import {
  LONGEST_NAME,
  parseJson,
  readSavedSketch,
  toRecord,
  type SavedSketch,
} from "../saved-sketch";
import { AssetStore } from "./asset-store";
import { itemsKey } from "./work-items";

const PREFIX = "sketch-arcade work ";

/** A sketch in the store. */
export type Work = SavedSketch & {
  id: string;
  savedAt: number;
  /** New at each save, so that a tab can tell when another has saved since. */
  stamp: string;
  /** It has not changed since it was saved to a file, or opened from one. */
  isInFile: boolean;
};

/** Work that is stored, but that this page cannot read. It is never thrown away. */
export interface Unreadable {
  id: string;
  problem: string;
}

/** The work that this browser keeps. */
export class WorkStore {
  /** Work that storage would not take. It lasts as long as the page does. */
  readonly unstored = new Map<string, Work>();

  constructor(
    /** Even asking for the browser's storage can throw. */
    readonly storage: () => Storage,
    private readonly onStored: () => void = () => {},
    readonly assets = new AssetStore(),
  ) {}

  /** Whether any of it will be lost when the page is closed. */
  isUnstored({ id, code }: Work): boolean {
    return this.unstored.has(id) || this.assets.hasRefused(code.assets);
  }

  /** Newest first. */
  list(): (Work | Unreadable)[] {
    const ids = new Set([...this.unstored.keys(), ...this.storedIds()]);
    const time = (it: Work | Unreadable): number =>
      "savedAt" in it ? it.savedAt : 0;
    return [...ids]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => time(b) - time(a));
  }

  /** Its assets have their data only once they have been loaded. */
  get(id: string): Work | Unreadable | undefined {
    const text = this.read(id);
    if (this.unstored.has(id) || text === undefined)
      return this.unstored.get(id);
    try {
      const { savedAt, stamp, inFile } = parseJson(text);
      const sketch = readSavedSketch(text, "This work");
      const { code } = sketch;
      code.assets &&= this.assets.withData(code.assets);
      return {
        ...sketch,
        id,
        savedAt: Number(savedAt) || 0,
        stamp: String(stamp),
        isInFile: inFile === true,
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { id, problem: error.message };
    }
  }

  /** Keeps a sketch as new work, under a name that no other has. */
  add(sketch: SavedSketch, isInFile = false): Work {
    const names = this.list().map((it) => ("name" in it ? it.name : ""));
    let { name } = sketch;
    const stem = name.replace(/ \d+$/, "").slice(0, LONGEST_NAME - 5);
    for (let count = 2; names.includes(name); count++)
      name = `${stem} ${count}`;
    return this.write({
      ...sketch,
      name,
      id: freshSeed() + freshSeed(),
      savedAt: Date.now(),
      stamp: "",
      isInFile,
    });
  }

  /** Saves a change. If another tab has saved this work since, the change becomes new work. */
  update(work: Work): Work {
    const text = this.read(work.id);
    const isOvertaken =
      text !== undefined && String(parseJson(text).stamp) !== work.stamp;
    if (!isOvertaken) return this.write(work);
    this.unstored.delete(work.id);
    return this.add(work, work.isInFile);
  }

  remove(id: string): void {
    this.unstored.delete(id);
    if (this.read(id) !== undefined)
      for (const key of [PREFIX + id, itemsKey(id)])
        this.storage().removeItem(key);
    this.storeAgain();
    void this.sweepAssets();
  }

  /** It goes by the text, so that even work that cannot be read keeps its assets. */
  sweepAssets(): Promise<void> {
    const texts = (): (string | undefined)[] => [
      ...this.storedIds().map((id) => this.read(id)),
      ...[...this.unstored.values()].map((work) =>
        JSON.stringify(toRecord(work, false)),
      ),
    ];
    return this.assets.sweep((id) =>
      texts().some((text) => text?.includes(`"${id}"`)),
    );
  }

  /** Call when room may have been made for the work that storage would not take. */
  storeAgain(): void {
    for (const work of [...this.unstored.values()]) this.update(work);
  }

  private write(old: Work): Work {
    const work = { ...old, stamp: freshSeed() };
    this.assets.keep(work.code.assets);
    try {
      const { savedAt, stamp, isInFile: inFile } = work;
      this.storage().setItem(
        PREFIX + work.id,
        JSON.stringify({ ...toRecord(work, false), savedAt, stamp, inFile }),
      );
      this.unstored.delete(work.id);
    } catch {
      work.stamp = old.stamp; // what is stored is still the last that was saved
      this.unstored.set(work.id, work);
      return work;
    }
    this.onStored();
    return work;
  }

  private read(id: string): string | undefined {
    try {
      return this.storage().getItem(PREFIX + id) ?? undefined;
    } catch {
      return undefined;
    }
  }

  private storedIds(): string[] {
    try {
      const storage = this.storage();
      return Array.from(
        { length: storage.length },
        (_, index) => storage.key(index) ?? "",
      )
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}
