// A class's results: a row for each hand-in, and how many fail each check.
import type { Code, Files } from "../../analysis/files";
import type { Fault, Verdict } from "../exercises/check-list";
import { noteOnName, type HandIn } from "./hand-ins";
import type { Scheme } from "./scheme";

/** What came of running one hand-in: verdicts or a picture, unless it was given up. */
export interface Outcome {
  verdicts?: Verdict[];
  picture?: string;
  /** The error that stopped its first second. */
  error?: string;
  /** Why it was given up. */
  unfinished?: string;
}

export interface Row {
  handIn: HandIn;
  /** Left out if it is not to be run. The note then says why. */
  code?: Code;
  note: string;
  /** Another row has this name, or this sender. The lowest counts, unless the teacher says otherwise. */
  namesake?: "earlier" | "last";
  outcome?: Outcome;
}

/** Nothing that is wrong with one hand-in touches another's row. */
export function rowsOf(handIns: HandIn[], scheme: Scheme): Row[] {
  // A student's latest try, by their name and by their key as a sender.
  const latest = new Map<string | undefined, { row: Row; text: string }>();
  const firstByCode = new Map<string, string>();

  return handIns.map((handIn): Row => {
    const { student, sketch, isNameless, sender, problem = "" } = handIn;
    if (!sketch) return { handIn, note: problem };
    const { isChecked, note } = scheme.fit(sketch);
    const notes = [noteOnName(handIn), note].filter(Boolean);
    if (!isChecked) return { handIn, note: notes.join(" ") };

    const name = student.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
    const text = textOf(sketch.code);
    const namesake = latest.get(name);
    // Two senders are two students, whatever they are called.
    const isAnother = isNameless || (sender && namesake?.row.handIn.sender);
    const earlier =
      latest.get(sender?.key) ?? (isAnother ? undefined : namesake);
    if (earlier?.text === text)
      return {
        handIn,
        note: "A duplicate of an earlier row, so it is not counted.",
      };

    const twin = firstByCode.get(text);
    const likeness = isSameFiles(sketch.code.files, scheme.given)
      ? "Nothing has been written."
      : twin && `The same code as ${twin}.`;
    const row: Row = {
      handIn,
      code: sketch.code,
      note: [...notes, likeness].join(" ").trim(),
    };
    if (earlier) [earlier.row.namesake, row.namesake] = ["earlier", "last"];
    for (const key of [name, sender?.key ?? name])
      latest.set(key, { row, text });
    firstByCode.set(text, twin ?? student);
    return row;
  });
}

function isSameFiles(files: Files, given: Files): boolean {
  return Object.entries(files).every(([path, text]) => text === given[path]);
}

function textOf({ files, assets = {} }: Code): string {
  const ids = Object.values(assets).map(({ id }) => id);
  return JSON.stringify([Object.entries(files).sort(), ids]);
}

export function isCounted({ handIn, namesake }: Row): boolean {
  return !namesake || (handIn.counts ?? namesake === "last");
}

/** The verdicts of each row that was checked and that counts. */
export function countedVerdicts(rows: Row[]): Verdict[][] {
  return rows
    .filter(isCounted)
    .flatMap(({ outcome }) => (outcome?.verdicts ? [outcome.verdicts] : []));
}

/**
 * Tells whether a check's fault is only the result of another. A ball that leaves
 * by the wall never scores. So an earlier fault is taken for the cause, unless
 * someone in the class has that fault and still passes this check.
 */
export function knockOnsIn(
  rows: Row[],
): (fault: Fault, check: number) => boolean {
  const counted = countedVerdicts(rows);
  const known = new Map<string, boolean>();
  function leadsTo(earlier: number, check: number): boolean {
    const key = `${earlier} ${check}`;
    if (!known.has(key))
      known.set(
        key,
        counted.every((it) => !it[earlier].fault || it[check].fault),
      );
    return known.get(key) === true;
  }
  return ({ isUnreached = false, mayFollow = [] }, check) =>
    isUnreached || mayFollow.some((earlier) => leadsTo(earlier, check));
}

/**
 * How many fail each check. Those whose game never came to a rule fail it too,
 * but only those who broke it say which rule the class finds hard.
 */
export function tally(
  rows: Row[],
  checks: number,
): { failing: number; broke: number; isHardest: boolean }[] {
  const counted = countedVerdicts(rows);
  const isKnockOn = knockOnsIn(rows);
  const counts = Array.from({ length: checks }, (_, index) => {
    const faults = counted.flatMap((verdicts) => verdicts[index].fault ?? []);
    return {
      failing: faults.length,
      broke: faults.filter((fault) => !isKnockOn(fault, index)).length,
    };
  });
  const most = Math.max(1, ...counts.map(({ broke }) => broke));
  return counts.map((it) => ({ ...it, isHardest: it.broke === most }));
}

/** Which rule was broken most. With no titles of checks, how many games run. */
export function summaryOf(rows: Row[], titles?: string[]): string {
  if (!titles) {
    const running = rows.filter(
      ({ outcome }) => outcome && !outcome.error && !outcome.unfinished,
    );
    return `${running.length} of ${rows.length} run.`;
  }
  const checked = countedVerdicts(rows).length;
  const counts = tally(rows, titles.length);
  const hardest = counts.find(({ isHardest }) => isHardest);
  if (checked === 0) return "No hand-in could be checked.";
  if (!hardest) return `All ${checked} that were checked break no rule.`;
  const names = titles.filter((_, index) => counts[index].isHardest);
  const more = hardest.failing - hardest.broke;
  const rest =
    names.length === 1 && more > 0 ? ` Another ${more} never came to it.` : "";
  return `Most often wrong, in ${hardest.broke} of ${checked}: ${names.join("; ")}.${rest}`;
}
