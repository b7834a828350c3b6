import type { Program } from "../../compile/program";
import type { Entry } from "../../recording/recording";
import { nextTask, realNow } from "../window/real-clock";
import { CardParts } from "../sketch/card-parts";
import { explain } from "../sketch/explain";
import type { Failure, Show, Start } from "../messages";
import type { Needs } from "../p5/painter";
import { firstDifference, PlayedChecksums } from "./checksums";
import { Run } from "./run";
import { fitsRoom } from "../p5/canvas";
import type { Pace } from "../sketch/sketch";
import { STEPS_PLOTTED } from "../values";

/** A longer replay skips the drawing, if a trial this long shows that it can. */
const LONG_REPLAY = 1800;
const TRIAL = 300;
/** Live play takes up to six steps at a time, and may stop after any of them. */
const STEPS_LOOKED_AT = 6;
/** In play, one step in this many is remembered, to check replays by. */
const CHECKED_IN_PLAY = 10;
/** How long to work before telling the page, and listening for "stop". */
const SLICE_MS = 100;

/** What is known of a program, whichever run it is in. */
export interface ProgramInfo {
  program: Program;
  needs: Needs;
  /** Whether update alone gives the same game as draw. */
  canSkipDrawing?: boolean;
}

/** Looks at a replay as it goes. Setup is step 0. */
export interface Watcher {
  beforeStep?(run: Run, step: number): void;
  /** True ends the replay. */
  afterStep(run: Run): boolean;
}

export function infoOf(program: Program): ProgramInfo {
  const { paintsDirectly, measuresCanvas } = program.features;
  return {
    program,
    needs: { everyStep: paintsDirectly, plainPixels: measuresCanvas },
  };
}

/** Brings a run to any step of its log: onward, or else again from the start. */
export class Replay {
  run: Run | undefined;
  parts = new CardParts();
  /** Where a replay first gave another game than was played. */
  difference: { step: number; name: string } | undefined;
  isStopping = false;
  /** The browser has emptied the canvas. */
  isWiped = false;
  readonly log: Entry[] = [];

  private played = new PlayedChecksums();
  private hasSkipped = false;
  private isPlain = false;
  private setupFailure: Failure | undefined;
  private watcher: Watcher | undefined;
  private hasSeenEnough = false;

  constructor(
    private readonly info: ProgramInfo,
    readonly start: Start,
    private readonly onProgress: (share: number) => void,
  ) {}

  /** Whatever is asked for next is played from the start. */
  discard(): void {
    this.run = undefined;
  }

  editLog(keep: number, add: Entry[]): void {
    const changedStep = Math.min(
      this.log[keep]?.step ?? Infinity,
      add[0]?.step ?? Infinity,
    );
    this.played.forgetAfter(changedStep);
    const { run } = this;
    if (run) {
      const isInLastPress =
        run.sketch.wasPress && !run.isMidStep && changedStep === run.step - 1;
      if (keep < run.acted || (changedStep < run.step && !isInLastPress))
        this.discard();
    }
    this.log.length = keep;
    for (const entry of add) this.log.push(entry);
  }

  /** Goes to the goal. After an error, it goes to the step before that instead. */
  async reach(request: Show): Promise<Failure | undefined> {
    let failure = this.setupFailure;
    let [goal, peeks] = [request.goal, request.peeks];
    let paintFrom: number | undefined;

    while (failure?.step !== 0) {
      try {
        await this.paintAt(goal, peeks, request.liveFrom, paintFrom);
        if (peeks && this.run?.step === goal) this.run.peekAndStop(this.log);
        break;
      } catch (error) {
        // A second error was hidden by muting, so now nothing may be muted.
        if (failure) paintFrom = 0;
        failure = this.failureOf(error, peeks ? goal + 1 : goal);
        [goal, peeks] = [failure.step - 1, false];
        this.discard();
      }
    }
    if (failure?.step === 0) this.setupFailure = failure;
    return failure;
  }

  /** Goes to the goal for a watcher, who needs no picture. */
  async watch(goal: number, watcher: Watcher): Promise<Failure | undefined> {
    this.watcher = watcher;
    try {
      await this.paintAt(goal, false);
      return undefined;
    } catch (error) {
      const failure = this.failureOf(error, goal);
      this.discard();
      return failure;
    } finally {
      this.watcher = undefined;
    }
  }

  /** Paints as few steps as it seems to need, and tries again if it was wrong. */
  private async paintAt(
    goal: number,
    peeks: boolean,
    liveFrom = Infinity,
    paintFrom = goal,
  ): Promise<void> {
    const { info } = this;
    const old = this.run;
    const isPast =
      old &&
      (old.step > goal || (old.step === goal && old.isMidStep && !peeks));
    if (old && (isPast || this.isWiped || !this.fitsScreen(old)))
      this.discard();
    // A sketch that leaves trails will most likely go on doing so.
    else if (old && old.lastWipe < old.step) paintFrom = 0;

    for (;;) {
      if (!this.run && goal > LONG_REPLAY) await this.trySkipping();
      const run = this.run ?? (await this.begin());
      const skips = !!info.canSkipDrawing && goal - run.step > LONG_REPLAY;
      await this.advance(run, goal, paintFrom, skips, liveFrom);

      if (this.difference && this.hasSkipped) {
        info.canSkipDrawing = false;
        this.difference = undefined;
      } else if (this.hasMissedNeeds(run)) {
        this.played = new PlayedChecksums();
        this.difference = undefined;
      } else if (run.isPainted || this.watcher) {
        return;
      } else {
        [goal, paintFrom] = [run.step, run.lastWipe];
      }
      this.discard();
    }
  }

  private fitsScreen({ sketch: { p } }: Run): boolean {
    return this.info.needs.plainPixels || fitsRoom(p, p._pixelDensity);
  }

  /** Whether the sketch turned out to need what this run did not give it. */
  private hasMissedNeeds(run: Run): boolean {
    const { everyStep, plainPixels } = this.info.needs;
    return (everyStep && run.lastMuted >= 0) || (plainPixels && !this.isPlain);
  }

  private async begin(): Promise<Run> {
    const { program, needs } = this.info;
    const run = (this.run = new Run(program, this.start, needs));
    this.isPlain = needs.plainPixels;
    this.hasSkipped = this.isWiped = false;
    this.parts.plotted = [];
    this.watcher?.beforeStep?.(run, 0);
    run.sketch.setUp();
    if (program.features.awaits) await run.settle();
    run.sketch.display();
    this.hasSeenEnough = !!this.watcher?.afterStep(run);
    this.parts.plot(run.sketch);
    run.now = run.look();
    run.isSetUp = true;
    return run;
  }

  private async advance(
    run: Run,
    goal: number,
    paintFrom: number,
    skips: boolean,
    liveFrom: number,
  ): Promise<void> {
    const { log, info, watcher } = this;
    const { awaits } = info.program.features;
    const checkpoint = this.played.nearest(goal);
    let sliceEnd = realNow() + SLICE_MS;
    this.hasSkipped ||= skips;

    if (log[run.acted]?.step < run.step) run.extendLastStep(log);
    this.lookAt(run, liveFrom === Infinity);
    while (run.step < goal && !this.hasSeenEnough) {
      const left = goal - run.step;
      let pace: Pace = "painted";
      if (run.step + 1 < paintFrom && left > 1 && !info.needs.everyStep)
        pace = skips && left > STEPS_LOOKED_AT ? "update only" : "muted";
      watcher?.beforeStep?.(run, run.step + 1);
      run.takeStep(log, pace);
      if (awaits) await run.settle();
      if (watcher?.afterStep(run)) this.hasSeenEnough = true;

      if (left <= STEPS_PLOTTED + 1) this.parts.plot(run.sketch);
      const isLive = run.step > liveFrom;
      if (left <= STEPS_LOOKED_AT || run.step === checkpoint)
        this.lookAt(run, !isLive || run.step % CHECKED_IN_PLAY === 1);
      if (this.hasMissedNeeds(run)) return;
      if (isLive && this.parts.timeOf(run.sketch) !== "passes") return;

      // Even reading the time would slow the quickest pace.
      if (pace === "update only" && run.step % 256 !== 0) continue;
      if (realNow() < sliceEnd) continue;
      this.onProgress(run.step / goal);
      await nextTask();
      if (this.isStopping) goal = Math.min(goal, run.step + 2);
      sliceEnd = realNow() + SLICE_MS;
    }
  }

  private lookAt(run: Run, checks: boolean): void {
    run.now ??= run.look();
    if (!checks) return;
    const name = this.played.check(run.step, run.now.checksums);
    if (name !== undefined) this.difference ??= { step: run.step, name };
  }

  /** Plays the start both ways, once, to see whether draw does more than update. */
  private async trySkipping(): Promise<void> {
    const { info } = this;
    if (info.canSkipDrawing !== undefined || this.start.isChanged) return;
    const results = [];
    for (const pace of ["update only", "muted"] as const) {
      const run = await this.begin();
      const canSkip = run.sketch.hooks.update && !info.program.features.awaits;
      while (canSkip && run.step < TRIAL) run.takeStep(this.log, pace);
      this.discard();
      if (!canSkip) break;
      results.push(run.look().checksums);
    }
    info.canSkipDrawing =
      results.length === 2 && !firstDifference(results[0], results[1]);
  }

  private failureOf(error: unknown, goal: number): Failure {
    const { run } = this;
    const probe = run?.sketch.probe;
    const trail = probe?.trailOf(error) ?? [];
    const step = run?.isSetUp ? Math.min(run.step + 1, goal) : 0;
    const message = explain(error, !!probe?.isGlobalMode, trail[0]?.path);
    return {
      message,
      place: trail[0],
      trail,
      step,
      printout: run?.sketch.printout.shown,
    };
  }
}
