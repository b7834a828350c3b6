// The form in which a teacher says what matters at one moment of the solution.
import type { Offer } from "../../teaching/exercises/trial";
import { quoted, UserError } from "../../store/user-error";
import { ASSIGNMENT_LIMITS, type ExampleCheck } from "../../store/assignment";

/** As it is typed. */
export interface CheckForm {
  title: string;
  words: string[];
  /** The tolerance of each ticked variable, by its path. */
  values: Map<string, string>;
  slack: string;
}

export function formOf(check: ExampleCheck, offer: Offer): CheckForm {
  return {
    title: check.title,
    words: offer.words.filter((it) => isTicked(it, check, offer)),
    values: new Map(
      check.values.map(({ path, tolerance }) => [path, String(tolerance)]),
    ),
    slack: String(check.slack),
  };
}

/** What is ticked takes the value that is on offer. Throws a UserError. */
export function readForm(
  form: CheckForm,
  { run }: ExampleCheck,
  offer: Offer,
): ExampleCheck {
  const values = offer.values.flatMap(([path, value]) => {
    const typed = form.values.get(path);
    return typed === undefined
      ? []
      : {
          path,
          value,
          tolerance: readAmount(typed, `The tolerance of ${path}`),
        };
  });
  const words = offer.words.filter((it) => form.words.includes(it));
  const [title, slack] = [form.title.trim(), readSlack(form.slack)];
  const ticks = values.length + words.length;
  if (title === "") throw new UserError("Give the check a title.");
  if (ticks === 0)
    throw new UserError(
      "Tick a variable or some words, for the check to look at.",
    );
  if (ticks > ASSIGNMENT_LIMITS.ticks)
    throw new UserError(
      `A check can have at most ${ASSIGNMENT_LIMITS.ticks} ticks.`,
    );
  return { title, run, values, words, slack };
}

/** "Score: 10" takes the tick of "Score: 1", if that is no longer drawn. */
function isTicked(words: string, check: ExampleCheck, offer: Offer): boolean {
  const lettersOf = (it: string): string => it.replace(/[\d.-]/g, "");
  return check.words.some((old) =>
    offer.words.includes(old)
      ? old === words
      : lettersOf(old) === lettersOf(words),
  );
}

function readAmount(typed: string, what: string): number {
  const text = typed
    .normalize("NFKC")
    .replace(/^\s*(±|\+\/?-)/, "")
    .trim();
  // 1,000 may be one or a thousand.
  if (!/^(\d+|\d*\.\d+|\d+\.|\d*,\d{1,2}|)$/.test(text) || text.length > 20)
    throw new UserError(
      `${what} must be a number such as 2 or 0.5, and not ${quoted(typed)}.`,
    );
  return Number(text.replace(",", "."));
}

function readSlack(typed: string): number {
  const steps = readAmount(typed, "The number of steps");
  if (!Number.isInteger(steps) || steps > ASSIGNMENT_LIMITS.slack)
    throw new UserError(
      `The number of steps must be a whole number from 0 to ${ASSIGNMENT_LIMITS.slack}.`,
    );
  return steps;
}
