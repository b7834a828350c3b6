// A mark in storage says that a piece of work is running in sight. A tab that
// closes in good order takes it away, and so does one that is hidden, because a
// phone may drop it without a word. A mark that no tab answers for tells of a crash.
import { attempt } from "./attempt";

const PREFIX = "sketch-arcade playing ";

function write(id: string, value: "running" | "asking" | undefined): void {
  attempt(() =>
    value
      ? localStorage.setItem(PREFIX + id, value)
      : localStorage.removeItem(PREFIX + id),
  );
}

/** The marks of older releases count too. */
export function isMarkKey(key: string | null): boolean {
  return /^sketch-arcade (playing|running) /.test(key ?? "");
}

export function forgetMark(id: string): void {
  write(id, undefined);
}

export class RunningMark {
  private id: string | undefined;
  private asked: { id: string; onAlive(): void } | undefined;

  constructor(
    private readonly isStuck: () => boolean,
    private readonly isHidden: () => boolean,
    signal: AbortSignal,
  ) {
    const leave = (): void => this.update(false);
    const stay = (): void => this.update();
    signal.addEventListener("abort", leave);
    window.addEventListener("pagehide", leave, { signal });
    window.addEventListener("pageshow", stay, { signal });
    window.addEventListener("visibilitychange", stay, {
      capture: true,
      signal,
    });
    window.addEventListener(
      "storage",
      ({ key, newValue }) => {
        if (key === PREFIX + this.id) this.answer(newValue);
        if (key === PREFIX + this.asked?.id && newValue === "running")
          this.asked?.onAlive();
      },
      { signal },
    );
  }

  /** Whether the work seems to have crashed. If it only runs in another tab, that tab says so. */
  hasCrashed(id: string, onAlive: () => void): boolean {
    if (!attempt(() => localStorage.getItem(PREFIX + id))) return false;
    this.asked = { id, onAlive };
    forgetMark(id); // only a change of the mark reaches other tabs
    write(id, "asking");
    return true;
  }

  /** Call before this work runs. */
  set(id: string): void {
    if (this.id && this.id !== id) forgetMark(this.id);
    this.id = id;
    this.asked = undefined;
    this.update();
  }

  /** Another tab has changed the mark of the work that runs here. */
  private answer(value: string | null): void {
    if (value === "asking") this.update(true); // even a hidden tab is alive
    if (value === "asking" || (value === null && !this.isHidden()))
      this.update();
  }

  private update(isInSight = !this.isHidden()): void {
    if (this.id)
      write(this.id, isInSight || this.isStuck() ? "running" : undefined);
  }
}
