// What a student should do next, and where in their code.
import type { Place } from "../../analysis/files";
import type { Blame } from "./blame";
import type { Verdict } from "./check-list";
import { hasLine, helpersOf, type ChangedFunction } from "./substitution";

type NamedPlace = Place & { name: string };

export interface NextStep {
  words: string;
  /** Left out if it cannot be known. */
  place?: Place;
}

/** The first step is the advice. Any others are helpers that may hold the slip. */
export async function nextSteps(blame: Blame): Promise<NextStep[]> {
  const { verdicts } = blame;
  const failing = failingChecks(verdicts);
  if (failing.length === 0) return [];
  const [first] = failing;
  if (verdicts[0].fault?.isUnplayable) return [withNoFunction(verdicts, 0)];

  const empty = await emptyFunctionOf(blame, verdicts[first].write);
  if (empty) return [toWrite(empty)];

  // A rule that never came up is put down to an empty function, if there is one.
  const broken = failing.filter((it) => !verdicts[it].fault?.isUnreached);
  const steps =
    (await toMend(blame, broken)) ??
    (await toWriteAny(blame, failing)) ??
    (await toMend(blame, failing.slice(broken.length)));
  return steps ?? [withNoFunction(verdicts, first)];
}

/** Where to look for the cause of one check's failure, if that can be known. */
export async function placeOf(
  blame: Blame,
  check: number,
): Promise<Place | undefined> {
  const { fault, write } = blame.verdicts[check];
  if (fault?.isUnplayable) return fault.place;
  const empty = await emptyFunctionOf(blame, write);
  if (empty) return startOf(empty);
  const steps =
    (await toMend(blame, [check])) ??
    (await toWriteAny(blame, failingChecks(blame.verdicts)));
  return steps ? steps[0].place : fault?.place;
}

/**
 * Their indexes, in the order to see to them. An error comes first if a line of
 * the student's led to it. If not, it most likely follows from a broken rule.
 */
function failingChecks(verdicts: Verdict[]): number[] {
  const rank = (check: number): number => {
    const { fault } = verdicts[check];
    if (check === 0) return fault?.place ? 0 : 2;
    return fault?.isUnreached ? 3 : 1;
  };
  return [...verdicts.keys()]
    .filter((check) => verdicts[check].fault)
    .sort((a, b) => rank(a) - rank(b));
}

/** The first function with one of these names that is empty, and should not be. */
async function emptyFunctionOf(
  blame: Blame,
  names: string[],
): Promise<ChangedFunction | undefined> {
  for (const name of new Set(names)) {
    const empty = blame.unwritten.find((it) => it.finished.name === name);
    if (empty && (await blame.isNeeded(empty))) return empty;
  }
  return undefined;
}

async function toWriteAny(
  blame: Blame,
  failing: number[],
): Promise<NextStep[] | undefined> {
  const empty = await emptyFunctionOf(blame, [
    ...failing.flatMap((check) => blame.verdicts[check].write),
    ...blame.unwritten.map(({ finished }) => finished.name),
  ]);
  return empty && [toWrite(empty)];
}

export function toWrite(empty: NamedPlace): NextStep {
  return { words: `Write next: ${nameOf(empty)}`, place: startOf(empty) };
}

/** The steps for the first of these checks whose cause can be found. */
async function toMend(
  blame: Blame,
  checks: number[],
): Promise<NextStep[] | undefined> {
  for (const check of checks) {
    const cause = await blame.causeOf(check);
    if (cause) return stepsIn(cause, blame, blame.verdicts[check]);
  }
  return undefined;
}

function stepsIn(
  cause: ChangedFunction,
  { helpers }: Blame,
  { fault }: Verdict,
): NextStep[] {
  const rightName = cause.finished.name;
  if (cause.name !== rightName) {
    const [name, right] = [cause.name, rightName].map((it) =>
      it.replace(/^new .*/, "constructor").replace(/.*\./, ""),
    );
    const words = `Mend next: ${name}, which should be called ${right}`;
    return [{ words, place: startOf(cause) }];
  }

  // An error shows which line it is. A broken rule does not.
  const suspects = [cause, ...helpersOf(cause, helpers)];
  for (const place of fault?.trail ?? []) {
    const owner = suspects.find((it) => hasLine(it, place));
    if (owner) return [{ words: `Mend next: ${nameOf(owner)}`, place }];
  }
  return suspects.map((it) => ({
    words: `${it === cause ? "Mend next:" : "or"} ${nameOf(it)}`,
    place: startOf(it),
  }));
}

export function withNoFunction(verdicts: Verdict[], check: number): NextStep {
  const { title, fault } = verdicts[check];
  return check === 0
    ? { words: "Mend the error next", place: fault?.place }
    : { words: `Make this check pass next: “${title}”` };
}

export function nameOf({ name }: { name: string }): string {
  return name.replace(/^new (.*)/, "the constructor of $1");
}

function startOf({ path, line }: Place): Place {
  return { path, line };
}
