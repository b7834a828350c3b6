import { cutTo } from "../../runtime/cut-to";
import { element } from "../dom";
import type { TableText } from "./variable-tables";

const ABSENT = "not there";
const LONG_FRACTION = /^(-?\d+\.\d{3})(\d{4,})$/;

interface Cell {
  root: HTMLElement;
  text?: string;
  /** What it held before the last step, if that changed it. */
  was?: string;
}

/** A table that touches only the cells that differ: it may have 500 of them. */
export class LiveTable {
  readonly root: HTMLTableElement;
  private readonly head = element("tr");
  private readonly body = element("tbody");
  private columns = "";
  private cells: Cell[][] = [];

  constructor(name: string) {
    this.root = element(
      "table",
      {},
      element("caption", {}, name),
      element("thead", {}, this.head),
      this.body,
    );
  }

  show({ columns, rows }: TableText, before?: TableText): void {
    this.root.toggleAttribute("hidden", rows.length === 0);
    if (columns.join() !== this.columns) {
      this.columns = columns.join();
      this.root.className = columns[0] === "index" ? "array" : "record";
      this.head.replaceChildren(
        ...columns.map((name) => element("th", { scope: "col" }, name)),
      );
      this.body.replaceChildren();
      this.cells = [];
    }
    while (this.cells.length < rows.length) this.addRow(columns.length);
    while (this.cells.length > rows.length) {
      this.cells.pop();
      this.body.lastChild?.remove();
    }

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
    const cells = Array.from({ length }, (_, column): Cell => {
      return {
        root: column === 0 ? element("th", { scope: "row" }) : element("td"),
      };
    });
    this.cells.push(cells);
    this.body.append(element("tr", {}, ...cells.map((cell) => cell.root)));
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
  return [near, element("span", { class: "far" }, element("span", {}, far))];
}
