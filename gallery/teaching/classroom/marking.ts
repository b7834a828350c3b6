// Works through a class. What it has found outlives the view, so that Back returns to it.
import type { Connect } from "../../playback/sandbox";
import { ClassChecker } from "./class-checker";
import type { HandIn } from "./hand-ins";
import { rowsOf, type Outcome, type Row } from "./marks";
import { PICTURES, type Scheme } from "./scheme";

export interface Watcher {
  /** This row has its outcome, or has lost it. */
  onRow(row: Row): void;
  /** A full picture of each hand-in would fill the memory. */
  shrink(picture: string): Promise<string>;
}

export class Marking {
  scheme = PICTURES;
  rows: Row[] = [];
  private outcomes = new WeakMap<HandIn, Outcome>();
  /** Those that the teacher will wait for, however slow. */
  private readonly waitedFor = new WeakSet<HandIn>();
  private checker: ClassChecker | undefined;

  /** The row that is being run, or is next. */
  get pending(): Row | undefined {
    return this.rows.find(({ code, outcome }) => code && !outcome);
  }

  setClass(handIns: HandIn[], scheme: Scheme): void {
    this.stop();
    if (scheme.key !== this.scheme.key) this.outcomes = new WeakMap();
    this.scheme = scheme;
    this.rows = rowsOf(handIns, scheme);
    for (const row of this.rows)
      row.outcome = row.code && this.outcomes.get(row.handIn);
  }

  /** Runs each row that has no outcome yet, unless that is under way. */
  async resume(connect: Connect, watcher: Watcher): Promise<void> {
    if (this.checker) return;
    const checker = (this.checker = new ClassChecker(this.scheme, connect));
    for (let row = this.pending; row?.code; row = this.pending) {
      const outcome = await checker.check(
        row.code,
        this.waitedFor.has(row.handIn),
      );
      outcome.picture &&= await watcher.shrink(outcome.picture);
      if (checker !== this.checker) return;
      this.outcomes.set(row.handIn, (row.outcome = outcome));
      watcher.onRow(row);
    }
    this.stop();
  }

  /** The next resume runs it again, for as long as it takes. */
  retry(row: Row): void {
    this.waitedFor.add(row.handIn);
    this.outcomes.delete(row.handIn);
    row.outcome = undefined;
  }

  skip(): void {
    this.checker?.skip();
  }

  stop(): void {
    this.checker?.close();
    this.checker = undefined;
  }
}
