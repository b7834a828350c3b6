// Who is who in a sheet. Every row comes out: as a student's, or with the reason why not.
import type { SheetRow } from "../../store/open/opened";

export interface Roster {
  students: { row: SheetRow; name: string }[];
  others: { row: SheetRow; reason: string }[];
}

/** Where the names may be: one column, or those of first and last names. */
export interface NameColumns {
  label: string;
  columns: number[];
}

// A heading is a whole cell. A comment that has "name" in it is none, nor is Nomsa.
const FIRST_NAME =
  /^((student|your) )?(first ?name|given name|forename|prénom|vorname)$/;
const LAST_NAME =
  /^((student|your) )?(last ?name|family name|surname|nachname|nom)$/;
const WHOLE_NAME =
  /^((what is|what's|enter|type|your|student's|student|pupil's|pupil|full|first and last) )*(names?|student|pupil|learner|nombre|élève|who are you)$/;
const OTHER_HEADING =
  /^(timestamp|time|date|submitted|e-?mail( address)?|(paste )?(your |the )?(link|url|lien)( here)?)$/;
/** Nothing, a number, a class such as 9B, a date or a time, or an address for mail. */
const NOT_A_NAME = /^[^\p{L}]*$|^\d+\p{L}?$|\d:\d\d|\b20\d\d\b|@/u;
const IN_THE_WORK: NameColumns = { label: "The work itself", columns: [] };

/** The likeliest comes first. */
export function nameColumnsIn(rows: SheetRow[]): NameColumns[] {
  const headings = rows.find(isHeadings)?.cells ?? [];
  const body = rows.filter(({ links }) => links.length > 0);
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.length),
    0,
  );
  const cellsIn = (column: number): string[] =>
    body.map(({ cells }) => cells[column]).filter(Boolean);
  // A form that is answered without signing in leaves its own column of names empty.
  const headed = (pattern: RegExp): number => {
    const all = [...headings.keys()].filter((column) =>
      pattern.test(asHeading(headings[column])),
    );
    return all.find((column) => cellsIn(column).length > 0) ?? all[0] ?? -1;
  };
  const choice = (...columns: number[]): NameColumns => ({
    columns,
    label: columns
      .map((column) => headings[column] || `Column ${column + 1}`)
      .join(" + "),
  });

  const [whole, first, last] = [WHOLE_NAME, FIRST_NAME, LAST_NAME].map(headed);
  const filled = Array.from(
    { length: Math.min(width, 50) },
    (_, column) => column,
  ).filter((column) => cellsIn(column).length > 0);
  const hasNames = (column: number): boolean =>
    cellsIn(column).filter((cell) => !NOT_A_NAME.test(cell)).length * 2 >=
    body.length;
  const named = [whole, first, last].filter((column) => column >= 0);
  // What is the same in every row is the class, the teacher or the game.
  const isSame = (column: number): number =>
    Number(new Set(cellsIn(column)).size === 1 && cellsIn(column).length > 1);
  const unnamed = filled.filter(hasNames).sort((a, b) => isSame(a) - isSame(b));
  const likely = [...new Set([...named, ...unnamed])];
  return [
    ...(first >= 0 && last >= 0 ? [choice(first, last)] : []),
    ...likely.map((column) => choice(column)),
    IN_THE_WORK,
    ...filled
      .filter((column) => !likely.includes(column))
      .map((column) => choice(column)),
  ];
}

/** A student's name is empty if the sheet has none. */
export function rosterOf(rows: SheetRow[], { columns }: NameColumns): Roster {
  const roster: Roster = { students: [], others: [] };
  const top = rows.findIndex((row) => row.links.length > 0 || isHeadings(row));
  const nameRows = nameRowsOf(rows);
  const used = new Map([...nameRows].map(([link, name]) => [name, link]));

  const whyNot = (row: SheetRow, index: number): string | undefined => {
    if (row.links.length > 0) return undefined;
    if (isHeadings(row)) return "These are headings.";
    if (!/[\p{L}\p{N}]/u.test(row.cells.join("")))
      return "It has no name and no link.";
    if (index < top && isHeadings(rows[top]))
      return "It is above the headings.";
    const link = used.get(row);
    return link && `It names the link in row ${link.number}.`;
  };
  for (const [index, row] of rows.entries()) {
    const reason = whyNot(row, index);
    if (reason) roster.others.push({ row, reason });
    else
      roster.students.push({
        row,
        name: nameIn(row, columns, nameRows.get(row)),
      });
  }
  return roster;
}

function nameIn(row: SheetRow, columns: number[], nameRow?: SheetRow): string {
  if (nameRow) return guessName(nameRow);
  const name = columns
    .map((column) => row.cells[column] ?? "")
    .join(" ")
    .trim();
  return name || (row.links.length === 0 ? guessName(row) : "");
}

/** For a row whose column of names is empty. */
export function guessName({ cells }: SheetRow): string {
  return (
    cells.find((cell) => !NOT_A_NAME.test(cell)) ??
    cells.find((cell) => cell.includes("@")) ??
    ""
  );
}

/** For each link that is alone on its line, the line above or below with its name. */
function nameRowsOf(rows: SheetRow[]): Map<SheetRow, SheetRow> {
  const isName = (row?: SheetRow): row is SheetRow =>
    row?.links.length === 0 && !isHeadings(row) && guessName(row) !== "";
  const [above, below] = [-1, 1].map((offset) => {
    const pairs = new Map<SheetRow, SheetRow>();
    for (const [index, row] of rows.entries()) {
      const isAlone = row.links.length > 0 && row.cells.join("|") === "";
      if (isAlone && isName(rows[index + offset]))
        pairs.set(row, rows[index + offset]);
    }
    return pairs;
  });
  return below.size > above.size ? below : above;
}

function isHeadings({ cells, links }: SheetRow): boolean {
  const patterns = [WHOLE_NAME, FIRST_NAME, LAST_NAME, OTHER_HEADING];
  const isHeading = (cell: string): boolean =>
    patterns.some((pattern) => pattern.test(asHeading(cell)));
  const filled = cells.filter(Boolean);
  // A student may type "link" where the link should go.
  const isOnlyTheLastCell =
    filled.length > 1 &&
    !filled.slice(0, -1).some(isHeading) &&
    OTHER_HEADING.test(asHeading(filled[filled.length - 1]));
  return links.length === 0 && filled.some(isHeading) && !isOnlyTheLastCell;
}

function asHeading(cell: string): string {
  return cell
    .toLowerCase()
    .replace("’", "'")
    .replace(/\(.*|[?:*]/g, "")
    .trim();
}
