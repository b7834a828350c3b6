import type { Inspector } from "../../playback/inspector";
import type { Playback } from "../../playback/playback";
import type { Trace } from "../../runtime/sandbox/messages";
import type { RunningMark } from "../../store/browser/running-mark";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { notify } from "./notice";
import { Problems } from "./problems";

/** How long after the last key an edit is played. */
const TYPING_MS = 400;

/** Takes each change on the working copy to the game, once the typing stops. */
export class Edits {
  /** An edit has been made that the game does not have yet. */
  isWaiting = false;
  readonly problems: Problems;
  private timer: number | undefined;

  constructor(
    readonly workingCopy: WorkingCopy,
    readonly playback: Playback,
    readonly inspector: Inspector,
    private readonly mark: RunningMark,
    onChange: () => void,
    signal: AbortSignal,
  ) {
    this.problems = new Problems(workingCopy, playback, onChange);
    signal.addEventListener("abort", () => window.clearTimeout(this.timer));
  }

  /** The lines that ran, unless the code that ran is behind what has been typed. */
  get trace(): Trace | undefined {
    const isBehind = this.isWaiting || this.playback.codeError;
    return isBehind ? undefined : this.inspector.trace;
  }

  /** Call when the working copy has new code. */
  schedule(beforeRunning: () => void): void {
    this.isWaiting = true;
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.isWaiting = false;
      this.markRunning();
      this.playback.changeCode((why) =>
        notify(`${why}, so a new run has begun.`),
      );
      beforeRunning();
    }, TYPING_MS);
  }

  markRunning(): void {
    if (this.workingCopy.work) this.mark.set(this.workingCopy.work.id);
  }
}
