// A class's results: a row for each hand-in, and how many fail each check.
import { isSameCode } from "../compile/imports";
import type { Code } from "../compile/files";
import { OWN_GAME } from "../exhibit";
import type { Verdict } from "../exercises/judge";
import { quoted } from "../recording/address/refusal";
import type { HandIn } from "./hand-ins";

export interface Row extends HandIn {
  /** Left out if the row was not checked. The note then says why. */
  verdicts?: Verdict[];
  note: string;
}

/** The game that most of the class handed in. */
export function commonestGame(handIns: HandIn[], games: string[]): string {
  const count = (game: string): number =>
    handIns.filter(({ sketch }) => sketch?.game === game).length;
  return games.reduce((best, game) =>
    count(game) > count(best) ? game : best,
  );
}

/** The row for one more hand-in. Nothing that is wrong with it touches another row. */
export async function markHandIn(
  handIn: HandIn,
  game: string,
  earlier: Row[],
  check: (code: Code) => Promise<Verdict[]>,
): Promise<Row> {
  const { student, sketch, problem = "" } = handIn;
  if (!sketch) return { ...handIn, note: problem };
  if (sketch.game === OWN_GAME)
    return {
      ...handIn,
      note: "This is a sketch of their own, so it has no checks.",
    };
  if (sketch.game !== game)
    return { ...handIn, note: `This is ${quoted(sketch.game)}, another game.` };

  const checked = earlier.filter(({ verdicts }) => verdicts);
  const isSameName = (row: Row): boolean =>
    row.student.localeCompare(student, "en", { sensitivity: "accent" }) === 0;
  const twins = checked.filter(
    (row) => row.sketch && isSameCode(row.sketch.code, sketch.code),
  );
  if (twins.some(isSameName))
    return {
      ...handIn,
      note: "A duplicate of an earlier row, so it is not counted.",
    };

  let note = checked.some(isSameName)
    ? "This name has an earlier row too."
    : "";
  if (twins.length > 0) note = `The same code as ${twins[0].student}.`;
  return { ...handIn, note, verdicts: await check(sketch.code) };
}

/**
 * How many fail each check. Those whose game never came to a rule fail it too,
 * but only those who broke it say which rule the class finds hard.
 */
export function tally(
  rows: Row[],
  checks: number,
): { failing: number; broke: number }[] {
  return Array.from({ length: checks }, (_, index) => {
    const faults = rows.flatMap(
      ({ verdicts }) => verdicts?.[index].fault ?? [],
    );
    return {
      failing: faults.length,
      broke: faults.filter(({ isUnreached }) => !isUnreached).length,
    };
  });
}
