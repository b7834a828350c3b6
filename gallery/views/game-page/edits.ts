import type { Place } from "../../compile/files";
import { isSameCode } from "../../compile/imports";
import type { Code } from "../../compile/program";
import type { Misspelling } from "../../compile/spelling";
import type { Inspector } from "../../playback/inspector";
import type { Playback } from "../../playback/playback";
import { withCommas } from "../../recording/with-commas";
import type { Trace } from "../../sandbox/messages";
import type { RunningMark } from "../../work/running-mark";
import type { Workbench } from "../../work/workbench";
import { notify } from "./notice";

/** How long after the last key an edit is played. */
const TYPING_MS = 400;

export type LineMessage = Place & { text: string; isError: boolean };

/** Takes each change on the workbench to the game, once the typing stops. */
export class Edits {
  /** An edit has been made that the game does not have yet. */
  isWaiting = false;
  private timer: number | undefined;
  private sent: Code;
  private readonly built: Code;
  /** For a sketch of the user's own, the first of its versions that ran here. */
  private ownFirst: Code | undefined;
  private spelling: { code?: Code; found: Misspelling[] } = { found: [] };

  constructor(
    readonly workbench: Workbench,
    readonly playback: Playback,
    readonly inspector: Inspector,
    private readonly mark: RunningMark,
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    this.sent = workbench.code;
    this.built = workbench.exhibit.code;
    signal.addEventListener("abort", () => window.clearTimeout(this.timer));
  }

  /** The lines that ran, unless the code that ran is behind what has been typed. */
  get trace(): Trace | undefined {
    const isBehind = this.isWaiting || this.playback.codeError;
    return isBehind ? undefined : this.inspector.trace;
  }

  /** What is wrong with the code, the error that stops it first. */
  get messages(): LineMessage[] {
    const { codeError, timeline } = this.playback;
    if (codeError)
      return [{ ...codeError.place, text: codeError.message, isError: true }];
    const cause = this.misspeltCause;
    const messages = this.spelling.found.map((it) => ({
      ...it.place,
      text: it.message,
      isError: it === cause,
    }));
    const { place, message = "" } = timeline.failure ?? {};
    return place && !cause
      ? [{ ...place, text: message, isError: true }, ...messages]
      : messages;
  }

  /** The error that stops the code, with its place, in a sentence. */
  get failure(): { words: string; place?: Place } | undefined {
    const { codeError, timeline } = this.playback;
    const error = codeError ?? timeline.failure;
    if (!error) return undefined;
    const cause = codeError ? undefined : this.misspeltCause;
    const { place, message } = cause ?? error;
    if (!place) return { words: message };
    const when =
      "step" in error && error.step > 0
        ? `, in step ${withCommas(error.step)}`
        : "";
    return {
      words: `${place.path}, line ${place.line}${when}: ${message}`,
      place,
    };
  }

  /** Call when the workbench has changed. */
  schedule(beforeRunning: () => void): void {
    if (this.workbench.code === this.sent && !this.isWaiting) return;
    this.isWaiting = true;
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const { code, isChanged } = this.workbench;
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
    if (this.workbench.work) this.mark.set(this.workbench.work.id);
  }

  /** Call when playback has changed. */
  follow(): void {
    const { sandbox, timeline, isBusy } = this.playback;
    if (!isBusy && sandbox.program) {
      this.inspector.original = this.originalOf(sandbox.code);
      const isWorthChecking =
        this.inspector.wantsTrace || timeline.failure?.place;
      if (isWorthChecking && sandbox.code !== this.spelling.code)
        void this.checkSpelling(sandbox.code);
    }
    this.inspector.update();
  }

  private get misspeltCause(): Misspelling | undefined {
    const { place, message = "" } = this.playback.timeline.failure ?? {};
    const onItsLine = this.spelling.found.filter(
      (it) => it.place.path === place?.path && it.place.line >= place.line,
    );
    const words = message.split(/[^\w$]+/);
    return (
      onItsLine.find((it) => words.includes(it.name)) ??
      onItsLine.find((it) => it.place.line === place?.line)
    );
  }

  /** What an edit is measured against: the gallery's game, while this still is that. */
  private originalOf(running: Code): Code | undefined {
    const { moment } = this.playback.timeline;
    const { built } = this;
    // An exercise is meant to differ, and its checks say how it is getting on.
    if (this.workbench.exhibit.isExercise) return undefined;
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

  private async checkSpelling(code: Code): Promise<void> {
    const spelling = (this.spelling = { code, found: [] as Misspelling[] });
    const [{ misspellings }, { DICTIONARY }] = await Promise.all([
      import("../../compile/spelling"),
      import("../editor/dictionary"),
    ]);
    spelling.found = misspellings(code, DICTIONARY);
    this.onChange();
  }
}
