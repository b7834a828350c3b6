// All that a teacher has brought to #class, in the order that it came.
import type { Exhibit } from "../exhibit";
import { quoted, Refusal } from "../store/address/refusal";
import { checkAssetSizes } from "../store/new-assets";
import { withCommas } from "../store/with-commas";
import { entriesInZip, entryOf, readText } from "../store/open/entries";
import {
  countHandIns,
  handInsOf,
  readHandInFile,
  type HandIn,
} from "./hand-ins";
import {
  nameColumnsIn,
  rosterOf,
  type NameColumns,
  type Roster,
} from "./roster";
import { readSheet, type SheetRow } from "./sheet";

const MOST_HAND_INS = 2000;
const PASTED = "Pasted";
const SHEET = /\.(csv|tsv)$/i;
const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;
const HAND_IN = /(^|\/)[^./][^/]*\.arcade\b[^/]*\.json$/i;

/** Files that were chosen together, or one sheet. */
export interface Source {
  label: string;
  handIns: HandIn[];
  sheet?: Sheet;
}

export interface Sheet {
  rows: SheetRow[];
  choices: NameColumns[];
  chosen: NameColumns;
  roster: Roster;
}

/** What adds to it throws a Refusal, and then it stays as it was. */
export class ClassList {
  sources: Source[] = [];

  constructor(private readonly exhibits: () => Exhibit[]) {}

  get handIns(): HandIn[] {
    return this.sources.flatMap(({ handIns }) => handIns);
  }

  paste(text: string): void {
    if (text.trim() !== "") this.sources.push(this.readSheet(PASTED, text));
  }

  async addFiles(chosen: File[]): Promise<void> {
    const workbook = chosen.find(({ name }) => WORKBOOK.test(name));
    if (workbook)
      throw new Refusal(
        `${quoted(workbook.name)} is a spreadsheet's own file. Copy its cells and paste them here, or save it as CSV.`,
      );
    const others = chosen.filter(({ name }) => !SHEET.test(name));
    this.checkRoom(others.length);
    const files = (await Promise.all(others.map(filesIn))).flat();
    this.checkRoom(files.length);
    if (files.length > 0) {
      const handIns = await Promise.all(files.map(readHandInFile));
      this.sources.push({ label: labelOf(others), handIns });
    }
    for (const file of chosen.filter(({ name }) => SHEET.test(name)))
      this.sources.push(
        this.readSheet(quoted(file.name), await readText(entryOf(file))),
      );
  }

  remove(source: Source): void {
    this.sources = this.sources.filter((it) => it !== source);
  }

  /** The hand-ins stay the same objects, so their results stay too. */
  takeNamesFrom({ sheet, handIns }: Source, chosen: NameColumns): void {
    if (!sheet) return;
    Object.assign(sheet, { chosen, roster: rosterOf(sheet.rows, chosen) });
    for (const [index, { student, isNameless }] of handInsOf(
      sheet.roster,
      this.exhibits(),
    ).entries())
      Object.assign(handIns[index], { student, isNameless });
  }

  private readSheet(label: string, text: string): Source {
    const rows = readSheet(text);
    if (rows.every(({ links }) => links.length === 0))
      throw new Refusal(
        `There is no link in ${label === PASTED ? "what was pasted" : label}. A student's link comes from Copy link.`,
      );
    const choices = nameColumnsIn(rows);
    const roster = rosterOf(rows, choices[0]);
    this.checkRoom(countHandIns(roster));
    const sheet = { rows, choices, chosen: choices[0], roster };
    return { label, sheet, handIns: handInsOf(roster, this.exhibits()) };
  }

  private checkRoom(more: number): void {
    const count = this.handIns.length + more;
    if (count > MOST_HAND_INS)
      throw new Refusal(
        `That makes ${withCommas(count)} hand-ins, and the limit is ${withCommas(MOST_HAND_INS)} at a time.`,
      );
  }
}

/** A school's site gives a class's saved files as one zip. Any other zip is one student's sketch. */
async function filesIn(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  const entries = await entriesInZip(entryOf(file)).catch(() => []);
  if (!entries.some(({ path }) => HAND_IN.test(path))) return [file];
  const kept = entries.filter(({ path }) => !/(^|\/)(\.|__MACOSX)/.test(path));
  checkAssetSizes(
    kept.map(({ size }) => size),
    quoted(file.name),
  );
  return Promise.all(
    kept.map(
      async (it) =>
        new File(
          [new Uint8Array(await it.read())],
          it.path.replaceAll("/", " "),
        ),
    ),
  );
}

function labelOf(files: File[]): string {
  const more = files.length > 1 ? ` and ${files.length - 1} more` : "";
  return quoted(files[0].name) + more;
}
