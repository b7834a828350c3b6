import { tally, type Row } from "../classroom/marks";
import type { Fault } from "../exercises/judge";
import { button, element } from "./dom";

/** A row for each student and a column for each check, under how many fail it. */
export class ClassTable {
  readonly root: HTMLElement;
  private readonly body = element("tbody");
  private readonly headings: HTMLElement[];
  private readonly counts: HTMLElement[];

  constructor(
    private readonly titles: string[],
    private readonly onOpen: (row: Row, fault?: Fault) => void,
  ) {
    const column = (text: string): HTMLElement =>
      element("th", { scope: "col" }, text);
    this.headings = titles.map((title) =>
      element(
        "th",
        { scope: "col", class: "check" },
        element("span", {}, title),
      ),
    );
    this.counts = titles.map(() => element("td"));
    const head = element(
      "thead",
      {},
      element(
        "tr",
        {},
        column("Student"),
        ...this.headings,
        column("Passed"),
        column("Note"),
      ),
      element(
        "tr",
        { class: "counts" },
        element("th", { scope: "row" }, "How many fail"),
        ...this.counts,
        element("td"),
        element("td"),
      ),
    );
    this.root = element("table", { "aria-label": "Results" }, head, this.body);
  }

  add(row: Row): void {
    const { student, sketch, verdicts, note } = row;
    const name =
      sketch && verdicts ? button(student, () => this.onOpen(row)) : student;
    const passed = verdicts?.filter(({ fault }) => !fault).length;
    const cells =
      verdicts?.map(({ title, fault }) => this.cellOf(row, title, fault)) ?? [];
    const rest = verdicts
      ? [
          element("td", {}, `${passed} of ${verdicts.length}`),
          element("td", { class: "note" }, note),
        ]
      : [
          element(
            "td",
            { class: "note", colspan: String(this.titles.length + 2) },
            `Not checked. ${note}`,
          ),
        ];
    this.body.append(
      element(
        "tr",
        {},
        element("th", { scope: "row" }, name),
        ...cells,
        ...rest,
      ),
    );
  }

  /** Shows the counts, and says in a sentence which rule was broken most. */
  count(rows: Row[]): string {
    const counts = tally(rows, this.titles.length);
    const most = Math.max(...counts.map(({ broke }) => broke));
    const isHardest = (index: number): boolean =>
      most > 0 && counts[index].broke === most;
    counts.forEach(({ failing }, index) => {
      this.counts[index].textContent = String(failing);
      for (const cell of [this.counts[index], this.headings[index]])
        cell.classList.toggle("hardest", isHardest(index));
    });

    const checked = rows.filter(({ verdicts }) => verdicts).length;
    if (checked === 0) return "No hand-in could be checked.";
    if (most === 0) return `All ${checked} that were checked break no rule.`;
    const hardest = this.titles.filter((_, index) => isHardest(index));
    const more = counts[this.titles.indexOf(hardest[0])].failing - most;
    const rest =
      hardest.length === 1 && more > 0
        ? ` Another ${more} never came to it.`
        : "";
    return `Most often wrong, in ${most} of ${checked}: ${hardest.join("; ")}.${rest}`;
  }

  private cellOf(
    row: Row,
    title: string,
    fault: Fault | undefined,
  ): HTMLElement {
    if (!fault)
      return element(
        "td",
        { class: "passes" },
        element("span", { role: "img", "aria-label": "Passes" }, "✓"),
      );
    const open = button(fault.isUnreached ? "–" : "✗", () =>
      this.onOpen(row, fault),
    );
    open.title = fault.sentence;
    open.setAttribute(
      "aria-label",
      `${row.student} fails “${title}”. ${fault.sentence}`,
    );
    return element(
      "td",
      { class: fault.isUnreached ? "unreached" : "fails" },
      open,
    );
  }
}
