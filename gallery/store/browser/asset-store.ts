// The bytes of stored work's assets. They are too large for localStorage, so they go in IndexedDB.
import * as indexedDatabase from "idb-keyval";
import type { Assets } from "../../analysis/assets";

export type Database = Pick<
  typeof indexedDatabase,
  "get" | "set" | "del" | "keys"
>;

const PREFIX = "sketch-arcade asset ";

export class AssetStore {
  /** Called when the browser has refused an asset, or has taken it after all. */
  onChange: () => void = () => {};
  private readonly inMemory = new Map<string, string>();
  /** The ids of those that are not known to be stored. */
  private readonly unsure = new Set<string>();
  private readonly refused = new Set<string>();
  private queue = Promise.resolve();

  constructor(private readonly database: Database = indexedDatabase) {}

  /** Whether closing the page now could lose a file. */
  get isAtRisk(): boolean {
    return this.unsure.size > 0;
  }

  hasRefused(assets: Assets = {}): boolean {
    return Object.values(assets).some(({ id }) => this.refused.has(id));
  }

  /** Gives each its data, if that has been loaded. */
  withData(assets: Assets): Assets {
    return Object.fromEntries(
      Object.entries(assets).map(([path, { id, data }]) => [
        path,
        { id, data: data ?? this.inMemory.get(id) },
      ]),
    );
  }

  /** One that cannot be read stays with no data, and a sketch that loads it is told so. */
  load(assets: Assets = {}): Promise<void> {
    return this.inTurn(async () => {
      for (const { id } of Object.values(assets)) {
        const data: unknown =
          this.inMemory.get(id) ?? (await this.database.get(PREFIX + id));
        if (typeof data === "string") this.inMemory.set(id, data);
      }
    });
  }

  /** It looks each time, because another tab may have thrown one away. */
  keep(assets: Assets = {}): void {
    const ids = Object.values(assets).flatMap(({ id, data }) => {
      if (data === undefined || this.refused.has(id)) return [];
      if (!this.inMemory.has(id)) this.unsure.add(id);
      this.inMemory.set(id, data);
      return id;
    });
    if (ids.length > 0) void this.inTurn(() => this.store(ids));
  }

  /** Throws away those that no work has, and then tries the refused ones again. */
  sweep(isUsed: (id: string) => boolean): Promise<void> {
    return this.inTurn(async () => {
      for (const known of [this.inMemory, this.unsure, this.refused])
        for (const id of known.keys()) if (!isUsed(id)) known.delete(id);
      for (const id of await this.storedIds())
        if (!isUsed(id)) await this.database.del(PREFIX + id);
      await this.store([...this.refused]);
    });
  }

  private async store(ids: string[]): Promise<void> {
    const stored = await this.storedIds().catch((): string[] => []);
    for (const id of ids.filter((it) => this.inMemory.has(it))) {
      const wasRefused = this.refused.has(id);
      try {
        if (!stored.includes(id))
          await this.database.set(PREFIX + id, this.inMemory.get(id));
        this.unsure.delete(id);
        this.refused.delete(id);
      } catch {
        this.unsure.add(id);
        this.refused.add(id);
      }
      if (wasRefused !== this.refused.has(id)) this.onChange();
    }
  }

  private async storedIds(): Promise<string[]> {
    const keys = (await this.database.keys()).map(String);
    return keys
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  }

  /** Where the database is switched off, reading and sweeping come to nothing. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(job).catch(() => {}));
  }
}
