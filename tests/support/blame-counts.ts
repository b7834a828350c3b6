// Counts where the first advice leads, over slips that parse.
import { functionsIn } from "../../gallery/analysis/functions";
import { checksOf } from "./node-checks";
import type { Slip } from "./slips";
import { errorIn } from "./syntax-advice";

export const OUTCOMES = [
  "names it",
  "names another",
  "names none",
  "breaks no check",
] as const;

export function parses({ code }: Slip): boolean {
  return !errorIn(code);
}

/** Checks a slipped game, and says which function the first advice names. */
export async function adviceOn({ game, code }: Pick<Slip, "game" | "code">) {
  const { checker, adviser } = checksOf(game.replace("global-", ""));
  const verdicts = await checker.check(code);
  const [step] = await adviser.nextSteps(code, verdicts);
  const isNamed = /^(Mend|Write) next:/.test(step?.words);
  const { path, line } = step?.place ?? {};
  const found = functionsIn(code.files[path] ?? "").findLast(
    (it) => it.line <= line && line <= it.lastLine,
  );
  return { verdicts, step, named: isNamed ? { path, ...found } : undefined };
}

export async function outcomeOf(slip: Slip) {
  const { verdicts, step, named } = await adviceOn(slip);
  // By its line, because the slip may be in its name.
  const isIt = named?.path === slip.path && named.line === slip.firstLine;
  let outcome: (typeof OUTCOMES)[number] = "breaks no check";
  if (step) outcome = "names none";
  if (named) outcome = isIt ? "names it" : "names another";
  return { ...slip, outcome, named, step, verdicts };
}

/** Of the slips that break a check, the share that had this outcome. */
export function shareOf(results, outcome: (typeof OUTCOMES)[number]): number {
  const broken = results.filter((it) => it.outcome !== "breaks no check");
  return broken.filter((it) => it.outcome === outcome).length / broken.length;
}

/** A row for each kind of slip, with a column for each outcome. */
export function countsByKind(results) {
  const table = {};
  for (const { kind, outcome } of results) {
    for (const row of [kind, "all"]) {
      table[row] ??= Object.fromEntries(OUTCOMES.map((it) => [it, 0]));
      table[row][outcome]++;
    }
  }
  return table;
}
