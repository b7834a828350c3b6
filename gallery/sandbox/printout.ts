import type { Detail } from "./messages";
import { Snapshot } from "./snapshot";
import { cutTo, inWords } from "./values";

const MOST_LINES = 100;
const LONGEST_LINE = 300;
const MOST_VALUES_IN_A_LINE = 30;

/** The latest lines of print and console.log, each with its step. */
export class Printout {
  step = 0;
  private lines: Detail["printed"] = [];
  private count = 0;
  private countedStep = 0;
  private countInStep = 0;

  get shown(): Pick<Detail, "printed" | "linesLeftOut"> {
    const printed = this.lines.slice(-MOST_LINES);
    return { printed, linesLeftOut: this.count - printed.length };
  }

  add(values: unknown[]): void {
    const { step } = this;
    if (step !== this.countedStep)
      [this.countedStep, this.countInStep] = [step, 0];
    this.count++;
    if (++this.countInStep > MOST_LINES) return;

    const snapshot = new Snapshot(MOST_VALUES_IN_A_LINE);
    const words = values.map((value) =>
      typeof value === "string" ? value : inWords(snapshot.of(value)),
    );
    this.lines.push({ step, text: cutTo(words.join(" "), LONGEST_LINE) });
    if (this.lines.length > 2 * MOST_LINES) this.lines.splice(0, MOST_LINES);
  }
}
