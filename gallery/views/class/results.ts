// What the table and the wall of pictures share.
import { isCounted, type Row } from "../../classroom/marks";
import { button, element } from "../dom";

export interface Results {
  root: HTMLElement;
  /** What the signs mean, and what a click does. */
  key: string;
  /** Shows the row of this index as it is now. */
  show(index: number): void;
  /** Brings any totals up to date, and says them in a sentence. */
  sumUp(): string;
}

export interface RowActions {
  /** A button that leads to this address. */
  linkTo(address: string, ...content: (Node | string)[]): HTMLElement;
  retry(row: Row): void;
  setCounts(row: Row, counts: boolean): void;
}

export function noteOf(row: Row, actions: RowActions): (Node | string)[] {
  const unfinished = row.outcome?.unfinished;
  const retry = button("Try it again, and wait", () => actions.retry(row));
  return unfinished ? [`${unfinished} `, retry, ` ${row.note}`] : [row.note];
}

/** Classmates share names, so the teacher has the last word on a second try. */
export function countsBox(row: Row, actions: RowActions): HTMLElement {
  const box = element("input", { type: "checkbox" });
  box.checked = isCounted(row);
  box.addEventListener("change", () => actions.setCounts(row, box.checked));
  return element("label", { class: "namesake" }, box, "Counts (same name)");
}
