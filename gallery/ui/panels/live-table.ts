import { cutTo } from "../../runtime/cut-to";
import type { TableText } from "./variable-tables";

const ABSENT = "not there";
const LONG_FRACTION = /^(-?\d+\.\d{3})(\d{4,})$/;

interface Cell {
  root: HTMLElement;
  text?: string;
  /** What it held before the last step, if that changed it. */
  was?: string;
}

/** The rows of a table of variables. There may be 500 cells, so this is outside Preact, and touches only those that differ. */
export class LiveTable {
  private cells: Cell[][] = [];

  constructor(private readonly body: HTMLTableSectionElement) {}

  show({ columns, rows }: TableText, before?: TableText): void {
    const kept = this.cells[0]?.length === columns.length ? rows.length : 0;
    while (this.cells.length > kept) {
      this.cells.pop();
      this.body.deleteRow(-1);
    }
    while (this.cells.length < rows.length) this.addRow(columns.length);

    const oldRows = new Map(before?.rows.map((row) => [row[0], row]));
    rows.forEach((row, index) => {
      this.body.rows[index].classList.toggle("added", !oldRows.has(row[0]));
      row.forEach((text, column) => {
        const old =
          column === 0 ? text : (oldRows.get(row[0])?.[column] ?? ABSENT);
        showCell(
          this.cells[index][column],
          text,
          old === text ? undefined : old,
        );
      });
    });
  }

  private addRow(length: number): void {
    const row = this.body.insertRow();
    row.append(Object.assign(document.createElement("th"), { scope: "row" }));
    while (row.cells.length < length) row.insertCell();
    this.cells.push([...row.cells].map((root) => ({ root })));
  }
}

function showCell(cell: Cell, text: string, was: string | undefined): void {
  const { root } = cell;
  if (cell.text !== text) root.replaceChildren(...withQuietDigits(text));
  if (cell.text === text && cell.was === was) return;
  Object.assign(cell, { text, was });
  root.classList.toggle("changed", was !== undefined);
  root.title = was === undefined ? text : `${text}, was ${was}`;
  if (was === undefined) delete root.dataset.was;
  else if (was === ABSENT) root.dataset.was = "new";
  else root.dataset.was = `was ${cutTo(was.replace(LONG_FRACTION, "$1…"), 24)}`;
}

/** The far digits of a fraction are there to be copied, but "…" is shown for them. */
function withQuietDigits(text: string): (Node | string)[] {
  const [, near, far] = LONG_FRACTION.exec(text) ?? [];
  if (!far) return [text];
  const [outer, inner] = [
    document.createElement("span"),
    document.createElement("span"),
  ];
  outer.className = "far";
  outer.appendChild(inner).append(far);
  return [near, outer];
}
