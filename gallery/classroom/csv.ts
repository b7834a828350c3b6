import type { Verdict } from "../exercises/judge";
import { tally, type Row } from "./marks";

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\ufeff";

export function resultsAsCsv(titles: string[], rows: Row[]): string {
  const table = [
    ["Student", "Checks passed", ...titles, "Note"],
    ...rows.map(({ student, verdicts, note }) => [
      student,
      verdicts?.filter(({ fault }) => !fault).length ?? "",
      ...titles.map((_, index) => inWords(verdicts?.[index])),
      note,
    ]),
    [
      "How many fail",
      "",
      ...tally(rows, titles.length).map(({ failing }) => failing),
      "",
    ],
  ];
  return (
    BYTE_ORDER_MARK +
    table.map((row) => `${row.map(cell).join(",")}\r\n`).join("")
  );
}

function inWords(verdict: Verdict | undefined): string {
  if (!verdict) return "";
  return verdict.fault ? `fail: ${verdict.fault.sentence}` : "pass";
}

/** A spreadsheet would run text such as =1+1 as a formula, but not after an apostrophe. */
function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}
