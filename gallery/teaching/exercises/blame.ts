// Finds the function that makes a check fail, by trying each of the student's
// functions alone in the finished game.
import type { Code, Files } from "../../analysis/files";
import type { Fault, Verdict } from "./check-list";
import {
  differencesFrom,
  sharingVariables,
  withFinished,
  type ChangedFunction,
  type OwnFunction,
} from "./substitution";

export type RunChecks = (code: Code) => Promise<Verdict[]>;

/** The trials of one version of a student's work. A check is given by its index. */
export class Blame {
  readonly helpers: OwnFunction[];
  readonly unwritten: ChangedFunction[];
  readonly written: ChangedFunction[];
  private readonly inseparable: ChangedFunction[];

  constructor(
    private readonly code: Code,
    readonly verdicts: Verdict[],
    finished: Files,
    private readonly runChecks: RunChecks,
  ) {
    const differences = differencesFrom(finished, code.files);
    this.helpers = differences.helpers;
    this.unwritten = differences.changed.filter(({ isEmpty }) => isEmpty);
    this.written = differences.changed.filter(({ isEmpty }) => !isEmpty);
    this.inseparable = sharingVariables(differences, finished);
  }

  /** Whether it matters that this function is empty. Nothing may call it. */
  async isNeeded(empty: ChangedFunction): Promise<boolean> {
    if (this.written.length === 0) return true;
    const without = await this.tryOnly([...this.written, empty]);
    const filled = await this.tryOnly(this.written);
    return filled.some(({ fault }, i) => !isSameFault(fault, without[i].fault));
  }

  /** The written function that makes this check fail, if that can be known. */
  async causeOf(check: number): Promise<ChangedFunction | undefined> {
    // Changes to given functions are left in, unless the check fails with only those.
    const toWrite = this.verdicts.flatMap(({ write }) => write);
    const given = this.written.filter(
      (it) => !toWrite.includes(it.finished.name),
    );
    for (const kept of [given, []]) {
      const { fault } = (await this.tryOnly(kept))[check];
      if (!fault) return this.causeBesides(kept, check);
    }
    return undefined; // it is outside the functions, or the game has another shape
  }

  private async causeBesides(
    kept: ChangedFunction[],
    check: number,
  ): Promise<ChangedFunction | undefined> {
    const { written, inseparable } = this;
    const { write, fault: seen } = this.verdicts[check];
    const isOfRule = ({ finished }: ChangedFunction): boolean =>
      write.includes(finished.name);
    const faultWith = async (own: ChangedFunction[]) => {
      const verdicts = await this.tryOnly([...kept, ...own]);
      const { fault } = verdicts[check];
      if (!fault?.isUnreached || seen?.isUnreached) return fault;
      // The finished game may refuse a wrong value before the rule has its say.
      return own.some(isOfRule) ? verdicts[0].fault : undefined;
    };
    const fault = await faultWith(written);
    if (!fault) return undefined; // an empty function is the cause

    const suspects = written
      .filter((it) => !kept.includes(it) && !inseparable.includes(it))
      .sort((a, b) => Number(isOfRule(b)) - Number(isOfRule(a)));
    const failingAlone: ChangedFunction[] = [];
    for (const suspect of suspects) {
      if (!(await faultWith([suspect]))) continue;
      // It may fail alone only because it counts on another, or it may never be called.
      const rest = await faultWith(written.filter((it) => it !== suspect));
      if (!rest || comesAfter(rest, fault)) return suspect;
      failingAlone.push(suspect);
    }
    // Two slips can break one rule in the same step, so that to mend one is not enough.
    return failingAlone.length > 1 ? failingAlone[0] : undefined;
  }

  /** Checks the student's game, with all but these functions as the finished game has them. */
  private async tryOnly(own: ChangedFunction[]): Promise<Verdict[]> {
    const others = [...this.written, ...this.unwritten].filter(
      (it) => !own.includes(it),
    );
    if (others.length === 0) return this.verdicts;
    return this.runChecks(withFinished(this.code, others));
  }
}

function comesAfter(a: Fault, b: Fault): boolean {
  return (a.play - b.play || a.step - b.step) > 0;
}

/** Their sentences may differ by a line's number. */
function isSameFault(a: Fault | undefined, b: Fault | undefined): boolean {
  return (
    a?.play === b?.play &&
    a?.step === b?.step &&
    a?.isUnreached === b?.isUnreached
  );
}
