// What a class has handed in: saved files, or links among a spreadsheet's cells.
import type { Exhibit } from "../exhibit";
import { readAddress } from "../recording/address/read";
import { Refusal } from "../recording/address/refusal";
import type { SavedSketch } from "../recording/saved-sketch";
import { openFiles } from "../work/open-files";

export interface HandIn {
  student: string;
  /** There is one or the other. */
  sketch?: SavedSketch;
  problem?: string;
}

/** A link ends with its check. One that was cut short ends where its cell does. */
const LINK = /[^\s",;]*#game=(?:[^\s"]*?check=\w{7}|[^\s"]*)/i;
const NAME_HEADING = /name|nom|student|pupil/i;
const NOT_A_NAME = /^[\d\s/:.,+-]*$|^\d[\d/.-]+[ T,]+\d.*|@/;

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

  for (const row of rowsOf(text)) {
    const [link] = LINK.exec(row) ?? [];
    const cells = cellsOf(link ? row.replace(link, "") : row);
    if (
      !link &&
      handIns.length === 0 &&
      (nameColumns.length === 0 || cells.some(isNameHeading))
    ) {
      nameColumns = cells.flatMap((cell, column) =>
        isNameHeading(cell) ? [column] : [],
      );
    } else if (link ?? cells.some((cell) => cell !== "")) {
      const named = nameColumns
        .map((column) => cells[column] ?? "")
        .join(" ")
        .trim();
      const guessed =
        cells.find((cell) => !NOT_A_NAME.test(cell)) ??
        cells.find((cell) => cell.includes("@"));
      const { sketch, problem } = readLink(link, exhibits);
      const student =
        named || sketch?.student || guessed || `Row ${handIns.length + 1}`;
      handIns.push({ student: student.slice(0, 100), sketch, problem });
    }
  }
  return handIns;
}

function isNameHeading(cell: string): boolean {
  return NAME_HEADING.test(cell) && !/user|file|link|mail|\bid\b/i.test(cell);
}

/** A spreadsheet puts quotation marks round a cell that has a line break in it. */
function rowsOf(text: string): string[] {
  const joined = text.replace(
    /(?<=^|[\t,;])"(?:[^"]|"")*"(?=[\t,;\r\n]|$)/gm,
    (cell) => cell.replace(/\s*[\r\n]\s*/g, cell.includes("#game=") ? "" : " "),
  );
  return joined.split(/\r\n?|\n/);
}

function cellsOf(row: string): string[] {
  const unquoted = row.replace(/"[^"]*"/g, "");
  const between =
    ["\t", ";", ","].find((mark) => unquoted.includes(mark)) ?? "\t";
  return row
    .split(new RegExp(`${between}(?=(?:[^"]*"[^"]*")*[^"]*$)`))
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
  try {
    const sketch = readAddress(link.slice(link.indexOf("#")), exhibits)?.sent;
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
