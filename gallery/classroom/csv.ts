import Papa from "papaparse";
import type { Verdict } from "../exercises/judge";
import { tally, type Row } from "./marks";

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet would run text such as =1+1, but not after an apostrophe. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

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
  const text = Papa.unparse(table, {
    quotes: (cell) => typeof cell === "string",
    escapeFormulae: FORMULA,
  });
  return `${BYTE_ORDER_MARK}${text}\r\n`;
}

function inWords(verdict: Verdict | undefined): string {
  if (!verdict) return "";
  return verdict.fault ? `fail: ${verdict.fault.sentence}` : "pass";
}
