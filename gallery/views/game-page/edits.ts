import { isSameCode } from "../../compile/imports";
import type { Code } from "../../compile/files";
import type { Inspector } from "../../playback/inspector";
import type { Playback } from "../../playback/playback";
import type { Trace } from "../../sandbox/messages";
import type { RunningMark } from "../../work/running-mark";
import type { WorkingCopy } from "../../work/working-copy";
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
  private sent: Code;
  private readonly built: Code;
  /** For a sketch of the user's own, the first of its versions that ran here. */
  private ownFirst: Code | undefined;

  constructor(
    readonly workingCopy: WorkingCopy,
    readonly playback: Playback,
    readonly inspector: Inspector,
    private readonly mark: RunningMark,
    onChange: () => void,
    signal: AbortSignal,
  ) {
    this.problems = new Problems(workingCopy, playback, onChange);
    this.sent = workingCopy.code;
    this.built = workingCopy.exhibit.code;
    signal.addEventListener("abort", () => window.clearTimeout(this.timer));
  }

  /** The lines that ran, unless the code that ran is behind what has been typed. */
  get trace(): Trace | undefined {
    const isBehind = this.isWaiting || this.playback.codeError;
    return isBehind ? undefined : this.inspector.trace;
  }

  /** Call when the working copy has changed. */
  schedule(beforeRunning: () => void): void {
    if (this.workingCopy.code === this.sent && !this.isWaiting) return;
    this.isWaiting = true;
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const { code, isChanged } = this.workingCopy;
      this.isWaiting = false;
      this.sent = code;
      this.markRunning();
      this.playback.changeCode(code, isChanged, (why) =>
        notify(`${why}, so a new run has begun.`),
      );
      beforeRunning();
    }, TYPING_MS);
  }

  markRunning(): void {
    if (this.workingCopy.work) this.mark.set(this.workingCopy.work.id);
  }

  /** Call when playback has changed. */
  follow(): void {
    const { sandbox, isBusy } = this.playback;
    if (!isBusy && sandbox.program)
      this.inspector.original = this.originalOf(sandbox.code);
    this.inspector.update();
  }

  /** What an edit is measured against: the gallery's game, while this still is that. */
  private originalOf(running: Code): Code | undefined {
    const { moment } = this.playback.timeline;
    const { built } = this;
    // An exercise is meant to differ, and its checks say how it is getting on.
    if (this.workingCopy.exhibit.isExercise) return undefined;
    const isOwn =
      !(built.sketchPath in built.files) ||
      (!!built.cardPath && moment?.hasCard === false);
    if (moment && moment.failure?.step !== 0) {
      if (!isOwn) this.ownFirst = undefined;
      else if (
        this.inspector.comparison?.outcome === "unrelated" ||
        !this.ownFirst
      )
        this.ownFirst = running;
    }
    const original = this.ownFirst ?? (isOwn ? undefined : built);
    return original && !isSameCode(original, running) ? original : undefined;
  }
}
