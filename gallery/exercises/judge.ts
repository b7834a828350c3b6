import type { Place } from "../compile/files";
import type { Exercise, Step } from "./exercise";

/** What one play of the student's game came to. */
export interface Film {
  /** The variables and the drawn text, from step 0 on. */
  frames: { variables: unknown; text: string }[];
  /** The error that cut it short. */
  failure?: { message: string; step: number; place?: Place };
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
  /** Where an error was thrown. */
  place?: Place;
  /** The rule never came up, because of some other fault. */
  isUnreached?: boolean;
}

const RUNS = { title: "The game runs with no error", write: [] };

/** What each check is called, in order. */
export function titlesOf({ checks }: Exercise): string[] {
  return [RUNS, ...checks].map(({ title }) => title);
}

/** The films are of the plays in order. They stop at the first that has an error. */
export function judge(exercise: Exercise, films: Film[]): Verdict[] {
  const plays = films.map((film, play) =>
    stepsOf(film, exercise.plays[play].moves),
  );
  const error = errorIn(films);

  const verdicts = exercise.checks.map((check): Verdict => {
    const { title, write } = check;
    let hasHeld = false;
    for (const [play, steps] of plays.entries()) {
      for (const step of steps) {
        let finding;
        try {
          finding = check.judge(step);
        } catch {
          finding =
            "One of the game's variables is missing, or has changed its shape. They should keep the names that they came with.";
        }
        if (typeof finding === "string")
          return {
            title,
            write,
            fault: { sentence: finding, play, step: step.number },
          };
        hasHeld ||= finding === true;
      }
    }
    if (hasHeld) return { title, write };
    const sentence =
      "The game never got as far as this rule. Mend the checks that fail for their own reason first.";
    return {
      title,
      write,
      fault: { play: 0, step: 0, ...error, sentence, isUnreached: true },
    };
  });
  return [{ ...RUNS, fault: error }, ...verdicts];
}

function errorIn(films: Film[]): Fault | undefined {
  const play = films.findIndex(({ failure }) => failure);
  const failure = films[play]?.failure;
  if (!failure) return undefined;
  const { place, message, step } = failure;
  const where = place ? `${place.path}, line ${place.line}: ` : "";
  return { sentence: where + message, play, step, place };
}

function stepsOf(
  { frames }: Film,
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
