// Tries a teacher's checks before any student meets them.
import type { Code } from "../../analysis/files";
import type { Sandbox } from "../../playback/sandbox";
import type { ExampleCheck, ExampleRun } from "../../store/assignment";
import type { Fault } from "./check-list";
import { Checker } from "./checker";
import { exampleChecks, playOf } from "./example-checks";

/** A check that holds by the toss of a coin gets past all of these once in 256 times. */
const OTHER_SEEDS = 8;

export interface TriedCheck {
  /** Why it does not hold on the solution. Left out if it does. */
  fault?: Fault;
  passesEmptied?: boolean;
  dependsOnChance?: boolean;
}

/** All that a teacher can tick at one moment. */
export interface Offer {
  values: [path: string, value: string | number][];
  words: string[];
  error?: string;
}

export class Trial {
  constructor(private readonly sandbox: Sandbox) {}

  /** What the solution shows at the end of this run. */
  async offerAt(run: ExampleRun, solution: Code): Promise<Offer> {
    const blank = { title: "", run, values: [], words: [], slack: 0 };
    const play = { ...playOf(blank), reading: { from: run.length } };
    const { frames, error } = await this.checkerOf(blank).record(
      play,
      solution,
    );
    const { variables, text = "" } = frames[0] ?? {};
    return {
      values: Object.entries(Object(variables)),
      words: [...new Set(text.split("\n").map((it) => it.trim()))].filter(
        Boolean,
      ),
      error: error?.sentence,
    };
  }

  async tryCheck(
    check: ExampleCheck,
    solution: Code,
    emptied: Code,
    signal?: AbortSignal,
  ): Promise<TriedCheck> {
    const faultOf = async (
      code: Code,
      seed = check.run.seed,
    ): Promise<Fault | undefined> => {
      const checker = this.checkerOf({ ...check, run: { ...check.run, seed } });
      const [runs, { fault }] = await checker.check(code, signal);
      return fault?.isUnreached ? (runs.fault ?? fault) : fault;
    };
    const fault = await faultOf(solution);
    if (fault) return { fault };

    const passesEmptied = !(await faultOf(emptied));
    for (let other = 1; other <= OTHER_SEEDS; other++)
      if (await faultOf(solution, `other ${other}`))
        return { passesEmptied, dependsOnChance: true };
    return { passesEmptied, dependsOnChance: false };
  }

  private checkerOf(check: ExampleCheck): Checker {
    return new Checker(
      exampleChecks({ task: "", checks: [check] }),
      {},
      this.sandbox,
    );
  }
}
