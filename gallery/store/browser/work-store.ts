import { freshSeed, newId } from "../chance";
import type { Items } from "../items";
import { parseJson, type SavedSketch } from "../saved-sketch";
import type { Database } from "./database";
import { forgetEdit, leaveEdit, leftEdits } from "./last-edits";
import {
  bytesIn,
  freeName,
  rowOf,
  workOf,
  type Change,
  type Unreadable,
  type Work,
} from "./work";

/** Work that has changed here since the database last took it. */
interface Waiting extends Pick<Change, "replaces" | "hasNewItems"> {
  work: Work;
  hasNewFiles: boolean;
  isRefused: boolean;
}

/** The work that this browser keeps. A change shows at once, and is stored straight after. */
export class WorkStore {
  /** This tab has stored something, or deleted it. */
  onStored: () => void = () => {};
  /** Where edits went that clashed with another tab's, by the id that they were made to. */
  readonly copies = new Map<string, string>();
  private stored = new Map<string, Work | Unreadable>();
  private readonly waiting = new Map<string, Waiting>();
  private readonly listeners = new Set<() => void>();
  /** Only the work that is open has the bytes of its files read. */
  private openId = "";
  private readonly olderIds = new Set<string>();
  private database: Database | undefined;
  private queue = Promise.resolve();

  /** Whether closing the page now would lose something. */
  get isAtRisk(): boolean {
    return [...this.waiting.values()].some(
      (it) => it.isRefused || it.hasNewFiles,
    );
  }

  /** Whether the browser would not take its last change. */
  isRefused(id: string): boolean {
    return !!this.waiting.get(id)?.isRefused;
  }

  /** Newest first. */
  list(): (Work | Unreadable)[] {
    return [...new Set([...this.waiting.keys(), ...this.stored.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): Work | Unreadable | undefined {
    return this.waiting.get(id)?.work ?? this.stored.get(id);
  }

  /** Gives the work as it is stored now, with the bytes of its files. */
  async open(id: string): Promise<Work | Unreadable | undefined> {
    this.openId = id;
    await this.refresh();
    return this.get(id);
  }

  /** Calls back when work may have been stored, refused, changed elsewhere or deleted. */
  listen(listener: () => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** Keeps a sketch as new work, under a name that no other has. */
  add(sketch: SavedSketch, isInFile = false, items: Items = []): Work {
    const names = this.list().map((it) => ("name" in it ? it.name : ""));
    const name = freeName(sketch.name, names);
    const id = (this.openId = newId());
    const savedAt = Date.now();
    return this.update({
      ...sketch,
      name,
      id,
      savedAt,
      stamp: "",
      isInFile,
      items,
    });
  }

  /** Its stamp is that of the version that it was made from. */
  update(edited: Work): Work {
    const work = { ...edited, stamp: freshSeed() };
    const before = bytesIn(this.get(work.id));
    const waiting = this.wait(work);
    waiting.replaces = [...waiting.replaces, edited.stamp];
    waiting.hasNewFiles ||= Object.keys(bytesIn(work)).some(
      (id) => !(id in before),
    );
    return work;
  }

  setItems(work: Work, items: Items): Work {
    const waiting = this.wait({ ...work, items });
    waiting.hasNewItems = true;
    return waiting.work;
  }

  remove(id: string): Promise<void> {
    this.stored.delete(id);
    this.waiting.delete(id);
    forgetEdit(id);
    return this.inTurn(async (database) => {
      const { removeOlderWork } = await import("./older-work");
      await Promise.allSettled([removeOlderWork(id), database.remove(id)]);
      this.onStored();
      await this.read(database);
      await this.write(database); // there may be room now
    });
  }

  /** Stores what is waiting, and takes up what other tabs have stored. */
  refresh(): Promise<void> {
    return this.inTurn(async (database) => {
      await this.write(database);
      await this.read(database);
    });
  }

  /** Call as the page closes. */
  leave(): void {
    for (const waiting of this.waiting.values())
      if (!waiting.hasNewFiles) leaveEdit(changeOf(waiting));
  }

  private wait(work: Work): Waiting {
    const waiting = {
      replaces: [],
      hasNewItems: false,
      hasNewFiles: false,
      isRefused: false,
      ...this.waiting.get(work.id),
      work,
    };
    this.waiting.set(work.id, waiting);
    void this.inTurn((database) => this.write(database));
    return waiting;
  }

  private async write(database: Database): Promise<void> {
    for (const [id, written] of [...this.waiting]) {
      const row = await database
        .write(changeOf(written))
        .catch(() => undefined);
      const latest = this.waiting.get(id);
      if (!latest) continue; // it was deleted meanwhile
      latest.isRefused = !row;
      if (!row) continue;

      this.waiting.delete(id);
      forgetEdit(id);
      const name =
        row.id === id ? latest.work.name : String(parseJson(row.text).name);
      const work = { ...latest.work, id: row.id, name };
      this.stored.set(row.id, work);
      if (latest !== written) this.waiting.set(row.id, { ...latest, work });
      if (row.id !== id) this.copies.set(id, (this.openId = row.id));
      this.onStored();
      this.tellListeners();
    }
  }

  private async read(database: Database): Promise<void> {
    const { moveOlderWork } = await import("./older-work");
    const elsewhere = await moveOlderWork(database, this.olderIds);
    for (const change of leftEdits().filter(
      ({ row }) => !this.waiting.has(row.id),
    ))
      await database.write(change).then(
        () => forgetEdit(change.row.id),
        () => elsewhere.push(change),
      );

    const found = await database
      .read(this.openId, bytesIn(this.get(this.openId)))
      .catch(() => undefined);
    const stored = new Map(found ? [] : this.stored);
    const rows = found?.rows.map((row) => ({ row, bytes: {} })) ?? [];
    for (const { row, bytes } of [...rows, ...elsewhere]) {
      const known = this.stored.get(row.id);
      const isKnown = known?.stamp === row.stamp && row.id !== this.openId;
      stored.set(
        row.id,
        isKnown ? known : await workOf(row, { ...found?.bytes, ...bytes }),
      );
    }
    this.stored = stored;
  }

  /** The database's code is loaded when it is wanted, so that no game waits for it. */
  private inTurn(job: (database: Database) => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(async () =>
        job((this.database ??= new (await import("./database")).Database())),
      )
      .catch((error: unknown) => {
        for (const waiting of this.waiting.values()) waiting.isRefused = true;
        console.error(error);
      })
      .then(() => this.tellListeners()));
  }

  private tellListeners(): void {
    for (const listener of this.listeners) queueMicrotask(listener);
  }
}

function changeOf({ work, replaces, hasNewItems }: Waiting): Change {
  return { row: rowOf(work), bytes: bytesIn(work), replaces, hasNewItems };
}
