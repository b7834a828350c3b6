// On a shared computer, the next student may type before they give their name.
// These are the moments at which they may have sat down.
import type { Work } from "./work";

const LEAST_BREAK_MS = 2 * 60_000;
const MOST_KEPT = 10;

export interface Break {
  /** When typing began again. */
  endedAt: number;
  /** The work as it was left. */
  work: Work;
  /** It is more than the time that it took to give a name. */
  isReal: boolean;
}

export class Breaks {
  /** The latest first. */
  all: Break[] = [];
  private last: "opened" | "named" | "edited" = "opened";

  /** The break after which someone who is still typing sat down, if there was one. */
  likeliest({ savedAt }: Work): Break | undefined {
    const isTyping = Date.now() - savedAt < LEAST_BREAK_MS;
    return isTyping && this.all[0]?.isReal ? this.all[0] : undefined;
  }

  /** Call before each edit, with the work as it is. */
  noteEdit(work: Work | undefined): void {
    const { last } = this;
    this.last = "edited";
    if (!work?.student) return;
    const endedAt = Date.now();
    const isReal =
      last === "opened" ||
      work.isInFile ||
      endedAt - work.savedAt >= LEAST_BREAK_MS;
    if (isReal || last === "named")
      this.all = [{ endedAt, work, isReal }, ...this.all].slice(0, MOST_KEPT);
  }

  /** Whoever gives their name takes all that is there as theirs. */
  noteName(): void {
    this.all = [];
    this.last = "named";
  }
}
