import type { Place } from "../compile/files";
import type { Check, Exercise, Finding, Step } from "./exercise";

/** What one play of the student's game came to. */
export interface RecordedSteps {
  /** The variables and the drawn text, from step 0 on. */
  frames: { variables: unknown; text?: string }[];
  /** The variables that the checks read, and the game does not have. */
  missing: string[];
  /** The error that cut it short. */
  error?: Omit<Fault, "play">;
}

export interface Verdict {
  title: string;
  write: string[];
  /** Left out if the check passes. */
  fault?: Fault;
}

export interface Fault {
  sentence: string;
  /** Which of the exercise's plays shows it, and at which step. */
  play: number;
  step: number;
  /** The student's last line on the way to an error. */
  place?: Place;
  /** Each line on the way to an error, starting with the one that threw it. */
  trail?: Place[];
  /** The code does not parse, or its frame was lost. */
  isUnplayable?: boolean;
  /** The rule never came up, because of some other fault. */
  isUnreached?: boolean;
}

interface Play {
  steps: Step<unknown>[];
  missing: string[];
  error?: Fault;
}

const RUNS = { title: "The game runs with no error", write: [] };
const UNREACHED =
  "The game never got as far as this rule. Mend the checks that fail for their own reason first.";
const CHANGED_SHAPE =
  "One of the game's variables does not hold the kind of value that it came with.";

/** What each check is called, in order. */
export function titlesOf({ checks }: Exercise): string[] {
  return [RUNS, ...checks].map(({ title }) => title);
}

/** The records are of the plays in order. They stop at the first that has an error. */
export function judge(exercise: Exercise, records: RecordedSteps[]): Verdict[] {
  const plays = records.map((recorded, index) =>
    playOf(exercise, recorded, index),
  );
  const error = plays.find((play) => play.error)?.error;
  const unreached = { play: 0, step: 0, ...error, isUnreached: true };

  const verdicts = exercise.checks.map((check): Verdict => {
    const { title, write } = check;
    let hasHeld = false;
    for (const [play, { steps, missing }] of plays.entries()) {
      for (const step of steps) {
        const finding = findingOf(check, step);
        hasHeld ||= finding === true;
        if (typeof finding !== "string") continue;
        const sentence = missing[0]
          ? `There is no variable called ${missing[0]}. The checks read ${exercise.variables.join(", ")}.`
          : finding;
        return { title, write, fault: { sentence, play, step: step.number } };
      }
    }
    if (hasHeld) return { title, write };
    return { title, write, fault: { ...unreached, sentence: UNREACHED } };
  });
  return [{ ...RUNS, fault: error }, ...verdicts];
}

function findingOf(check: Check, step: Step<unknown>): Finding {
  try {
    return check.judge(step);
  } catch {
    return CHANGED_SHAPE;
  }
}

/** A number that is lost spoils all that follows, so it ends the play as an error does. */
function playOf(
  exercise: Exercise,
  recorded: RecordedSteps,
  play: number,
): Play {
  const { frames, missing, error } = recorded;
  const steps = stepsOf(frames, exercise.plays[play].moves);
  for (const { number, after } of missing.length === 0 ? steps : []) {
    const name = exercise.lostNumber?.(after);
    if (!name) continue;
    const sentence = `After step ${number}, ${name} is not a number. Look for a field that is misspelt or is in another record, or for a missing argument.`;
    return {
      steps: steps.slice(0, number),
      missing,
      error: { sentence, play, step: number },
    };
  }
  return { steps, missing, error: error && { ...error, play } };
}

function stepsOf(
  frames: RecordedSteps["frames"],
  moves: Exercise["plays"][number]["moves"] = [],
): Step<unknown>[] {
  const keys = [
    undefined,
    ...moves.flatMap(({ key, steps }) => Array(steps).fill(key)),
  ];
  return frames.map(({ variables, text }, number) => ({
    number,
    before: frames[Math.max(0, number - 1)].variables,
    after: variables,
    key: keys[number],
    text,
  }));
}
