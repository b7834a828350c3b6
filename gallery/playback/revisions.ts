import { CodeError, type Code } from "../compile/files";
import type { Choices } from "../recording/opening";
import type { Moment } from "../sandbox/messages";
import type { Sandbox } from "./sandbox";
import type { Timeline } from "./timeline";

/** What came of new code. */
export interface Revised {
  paused: boolean;
  /** Set if the code is too unlike the last for the same run to make sense. */
  whyNewRun?: string;
}

/** Plays the run again on each new version of the code, to the same step. */
export class Revisions {
  /** Why the latest code cannot run. The last good code is still playing. */
  error: CodeError | undefined;
  /** The last moment of code that got through its setup. */
  private lastRunning: Moment | undefined;
  /** Where the run was when its code failed, to go back to once that is mended. */
  private interrupted:
    { step: number; paused: boolean; stoppedAt: number } | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly timeline: Timeline,
  ) {}

  /** Call after each change to the timeline, before any error pauses it. */
  follow(paused: boolean): void {
    const { moment, failure, step } = this.timeline;
    if (moment?.failure?.step !== 0) this.lastRunning = moment;
    if (!failure) this.interrupted = undefined;
    else if (failure.step === 0)
      this.interrupted ??= { step, paused, stoppedAt: step };
  }

  async apply(
    code: Code,
    choices: Choices,
    isPaused: boolean,
  ): Promise<Revised> {
    const { timeline, interrupted, lastRunning } = this;
    try {
      this.sandbox.setCode(code);
      this.error = undefined;
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      this.error = error;
      return { paused: isPaused };
    }

    const { recording } = timeline;
    const { step, paused } =
      interrupted?.stoppedAt === timeline.step
        ? interrupted
        : { step: timeline.step, paused: isPaused };
    await timeline.reopen(choices, step);
    this.interrupted = { step, paused, stoppedAt: timeline.step };

    const whyNewRun =
      recording.length > 0 && howUnlike(lastRunning, timeline.moment);
    if (!whyNewRun) return { paused };
    await timeline.perform(choices, recording.seed);
    timeline.replaced = { recording, step };
    this.interrupted = undefined;
    // A new run that stood paused at step 0 would look as if nothing had happened.
    return { paused: false, whyNewRun };
  }
}

function howUnlike(old?: Moment, now?: Moment): string | undefined {
  if (!old || !now || now.failure?.step === 0) return undefined;
  if (old.hasCard !== now.hasCard) return "This is another sketch";
  if (old.takesTurns === now.takesTurns) return undefined;
  return now.takesTurns
    ? "With no update, each press is a step"
    : "Time passes in the game now";
}
