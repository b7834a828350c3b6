// What a class has handed in: saved files, or links among a spreadsheet's cells.
import type { Exhibit } from "../exhibit";
import { readAddress } from "../store/address/read";
import { Refusal } from "../store/address/refusal";
import { LONGEST_NAME } from "../store/saved-sketch";
import { openFiles, type Opened } from "../store/open/open-files";
import { guessName, type Roster } from "./roster";

export interface HandIn {
  student: string;
  /** It goes by its file or its row, which another student's may share. */
  isNameless?: boolean;
  /** There is one or the other. */
  sketch?: Opened;
  problem?: string;
  /** What the teacher has said, where another hand-in has this name. */
  counts?: boolean;
}

export async function readHandInFile(file: File): Promise<HandIn> {
  const fileName = file.name.replace(/(\.arcade)?( \(\d+\))?\.\w+$/i, "");
  try {
    if (/\.[jt]s$/i.test(file.name))
      throw new Refusal(
        "This is one file of code. Hand in the file that Save writes.",
      );
    const sketch = await openFiles([file], {});
    const isNameless = !sketch.student;
    return { student: sketch.student || fileName, sketch, isNameless };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { student: fileName, problem: error.message };
  }
}

/** One for each link, and one for each student who has none. */
export function handInsOf({ students }: Roster, exhibits: Exhibit[]): HandIn[] {
  return students.flatMap(({ row, name }) =>
    (row.links.length > 0 ? row.links : [undefined]).map((link) => {
      const { sketch, problem } = readLink(link, exhibits);
      const given = name || sketch?.student || guessName(row);
      const student = given.slice(0, LONGEST_NAME) || `Row ${row.number}`;
      return { student, sketch, problem, isNameless: !given };
    }),
  );
}

/** How many hand-ins there will be. Nothing is unpacked to count them. */
export function countHandIns({ students }: Roster): number {
  return students.reduce((sum, { row }) => sum + (row.links.length || 1), 0);
}

function readLink(
  hash: string | undefined,
  exhibits: Exhibit[],
): Omit<HandIn, "student"> {
  if (!hash) return { problem: "There is no link in this row." };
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
