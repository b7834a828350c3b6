// Advice on the open work. It needs a parser, so it is loaded when a check first fails.
import type { Code, Files, Place } from "../../analysis/files";
import { Blame } from "./blame";
import type { Checker } from "./checker";
import type { Verdict } from "./check-list";
import { nextSteps, placeOf, type NextStep } from "./next-step";

/** Enough for all the trials of one version of the work. */
const TRIALS_KEPT = 40;

/** Each method plays the game several times, and throws if its signal is aborted. */
export class Adviser {
  /** An edit to one function leaves the trials of the others as they were. */
  private readonly trials = new Map<string, Verdict[]>();

  constructor(
    private readonly finished: Files,
    private readonly checker: Checker,
  ) {}

  nextSteps(
    code: Code,
    verdicts: Verdict[],
    signal?: AbortSignal,
  ): Promise<NextStep[]> {
    return nextSteps(this.blame(code, verdicts, signal));
  }

  /** Where to look for the cause of one failure, if that can be known. */
  placeOf(
    code: Code,
    verdicts: Verdict[],
    failed: Verdict,
    signal?: AbortSignal,
  ): Promise<Place | undefined> {
    return placeOf(
      this.blame(code, verdicts, signal),
      verdicts.indexOf(failed),
    );
  }

  private blame(code: Code, verdicts: Verdict[], signal?: AbortSignal): Blame {
    return new Blame(code, verdicts, this.finished, (trial) =>
      this.check(trial, signal),
    );
  }

  private async check(code: Code, signal?: AbortSignal): Promise<Verdict[]> {
    const { trials, finished } = this;
    const key = JSON.stringify(
      Object.entries(code.files).filter(([path, it]) => it !== finished[path]),
    );
    const verdicts =
      trials.get(key) ?? (await this.checker.check(code, signal));
    // A map keeps its order, so the first is the one that was used longest ago.
    trials.delete(key);
    trials.set(key, verdicts);
    if (trials.size > TRIALS_KEPT) trials.delete([...trials.keys()][0]);
    return verdicts;
  }
}
