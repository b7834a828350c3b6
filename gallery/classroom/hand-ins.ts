// What a class has handed in: saved files, or links among a spreadsheet's cells.
import type { Exhibit } from "../exhibit";
import { readAddress } from "../recording/address/read";
import { Refusal } from "../recording/address/refusal";
import type { SavedSketch } from "../recording/saved-sketch";
import { openFiles } from "../work/open/open-files";

export interface HandIn {
  student: string;
  /** There is one or the other. */
  sketch?: SavedSketch;
  problem?: string;
}

/** A link ends with its check. One that was cut short ends where its cell does. */
const LINKS =
  /(^|[\s",;])([^\s",;#]*#game=(?:[^\s"]*?check=\w{7}[^\s",;]*|[^\s"]*))/gi;
const NAME_HEADING = /name|nom|student|pupil/i;
/** Nothing, a number, a date or a time, or an address for mail. */
const NOT_A_NAME = /^[\d\s/:.,+-]*$|\d:\d\d|\b20\d\d\b|@/;

export async function readHandInFile(file: File): Promise<HandIn> {
  const fileName = file.name.replace(/(\.arcade)?( \(\d+\))?\.\w+$/i, "");
  try {
    if (/\.[jt]s$/i.test(file.name))
      throw new Refusal(
        "This is one file of code. Hand in the file that Save writes.",
      );
    const sketch = await openFiles([file], {});
    return { student: sketch.student || fileName, sketch };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { student: fileName, problem: error.message };
  }
}

/** Each row with a link is a hand-in. So is one without, below the headings. */
export function readPastedHandIns(text: string, exhibits: Exhibit[]): HandIn[] {
  const handIns: HandIn[] = [];
  let nameColumns: number[] = [];

  const rows = rowsOf(text).filter((row) => /[\p{L}\p{N}]/u.test(row));
  const separator = separatorOf(rows);

  for (const row of rows) {
    const links = [...row.matchAll(LINKS)].map(([, , link]) => link);
    const hasLink = links.length > 0;
    const cells = cellsOf(withoutLinks(row), separator);
    if (
      !hasLink &&
      handIns.length === 0 &&
      (nameColumns.length === 0 || cells.some(isNameHeading))
    ) {
      nameColumns = cells.flatMap((cell, column) =>
        isNameHeading(cell) ? [column] : [],
      );
    } else {
      const named = nameColumns
        .map((column) => cells[column] ?? "")
        .join(" ")
        .trim();
      const guessed =
        cells.find((cell) => !NOT_A_NAME.test(cell)) ??
        cells.find((cell) => cell.includes("@"));
      for (const link of hasLink ? links : [undefined]) {
        const { sketch, problem } = readLink(link, exhibits);
        const student =
          named || sketch?.student || guessed || `Row ${handIns.length + 1}`;
        handIns.push({
          student: student.replace(/\s+/g, " ").slice(0, 100),
          sketch,
          problem,
        });
      }
    }
  }
  return handIns;
}

function withoutLinks(row: string): string {
  return row.replace(LINKS, "$1");
}

function isNameHeading(cell: string): boolean {
  return NAME_HEADING.test(cell) && !/user|file|link|mail|\bid\b/i.test(cell);
}

/** A spreadsheet puts quotation marks round a cell that has a line break in it. */
function rowsOf(text: string): string[] {
  const joined = text.replace(
    /(?:^|[\t,;])"(?:[^"]|"")*"(?=[\t,;\r\n]|$)/gm,
    (cell) => cell.replace(/\s*[\r\n]\s*/g, cell.includes("#game=") ? "" : " "),
  );
  return joined.split(/\r\n?|\n/);
}

/** The mark that stands between cells in the most rows. */
function separatorOf(rows: string[]): string {
  const bare = rows.map((row) => withoutLinks(row).replace(/"[^"]*"/g, ""));
  const count = (mark: string): number =>
    bare.filter((row) => row.includes(mark)).length;
  return ["\t", ";", ","].reduce((best, mark) =>
    count(mark) > count(best) ? mark : best,
  );
}

function cellsOf(row: string, separator: string): string[] {
  return row
    .split(new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`))
    .map((cell) =>
      cell
        .trim()
        .replace(/^"(.*)"$/, "$1")
        .replaceAll('""', '"')
        .replace(/\s*[:–-]$/, ""),
    );
}

function readLink(
  link: string | undefined,
  exhibits: Exhibit[],
): Omit<HandIn, "student"> {
  if (!link) return { problem: "There is no link in this row." };
  // Whatever follows the check was added on the way.
  const hash = link.slice(link.indexOf("#")).replace(/(check=\w{7}).*/, "$1");
  try {
    const sketch = readAddress(hash, exhibits)?.sent;
    if (sketch) return { sketch };
    return {
      problem:
        "This link has no code in it. Use Copy link, and not the browser's address bar.",
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problem: error.message };
  }
}
