import {
  countedVerdicts,
  isCounted,
  knockOnsIn,
  tally,
  type Row,
} from "../../classroom/marks";
import type { Fault, Verdict } from "../../exercises/check-list";
import { element, setText } from "../dom";
import { addressOfCode } from "./classroom";
import { countsBox, noteOf, type Results, type RowActions } from "./results";

/** As many as this fit across the page with their titles level. */
const FEW_CHECKS = 7;

/** A row for each student and a column for each check, under how many fail it. */
export class ClassTable implements Results {
  readonly root: HTMLElement;
  readonly key =
    "✓ passes. ✗ breaks the rule. – never came to it, after another fault. Click a ✗ to see the moment, or a name to see the code.";
  private readonly body: HTMLElement;
  private readonly headings: HTMLElement[];
  private readonly counts: HTMLElement[];
  /** Their signs depend on the whole class, so sumUp writes them. */
  private readonly failures: {
    fault: Fault;
    check: number;
    sign: HTMLElement;
  }[] = [];

  constructor(
    private readonly titles: string[],
    private readonly rows: Row[],
    private readonly actions: RowActions,
  ) {
    const column = (text: string): HTMLElement =>
      element("th", { scope: "col" }, text);
    const kind = titles.length > FEW_CHECKS ? "check upright" : "check";
    this.headings = titles.map((title) =>
      element("th", { scope: "col", class: kind }, element("span", {}, title)),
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
    this.body = element("tbody", {}, ...rows.map(() => element("tr")));
    this.root = element(
      "div",
      {
        class: "class-table",
        role: "group",
        "aria-label": "The table of results",
        tabindex: "0",
      },
      element("table", { "aria-label": "Results" }, head, this.body),
    );
  }

  show(index: number): void {
    const { actions, titles } = this;
    const row = this.rows[index];
    const { handIn, code, outcome, namesake } = row;
    const verdicts = outcome?.verdicts;
    const name = code
      ? actions.linkTo(addressOfCode(index), handIn.student)
      : handIn.student;
    const note = [
      ...noteOf(row, actions),
      ...(namesake ? [" ", countsBox(row, actions)] : []),
    ];
    const passed = verdicts?.filter(({ fault }) => !fault).length;
    const cells = verdicts
      ? [
          ...verdicts.map((it, check) => this.cellOf(it, index, check)),
          element("td", {}, `${passed} of ${verdicts.length}`),
          element("td", { class: "note" }, ...note),
        ]
      : [
          element(
            "td",
            { class: "note", colspan: String(titles.length + 2) },
            ...(code && !outcome ? ["…"] : ["Not checked. ", ...note]),
          ),
        ];
    this.body.children[index].replaceChildren(
      element("th", { scope: "row" }, name),
      ...cells,
    );
  }

  /** The sentence says which rule was broken most. */
  sumUp(): string {
    const { rows, titles } = this;
    const counts = tally(rows, titles.length);
    const most = Math.max(...counts.map(({ broke }) => broke));
    const isHardest = (index: number): boolean =>
      most > 0 && counts[index].broke === most;
    counts.forEach(({ failing, broke }, index) => {
      this.counts[index].textContent = String(failing);
      this.counts[index].dataset.split =
        broke < failing ? `${broke} ✗ ${failing - broke} –` : "";
      for (const cell of [this.counts[index], this.headings[index]])
        cell.classList.toggle("hardest", isHardest(index));
    });
    this.showSigns();
    for (const [index, row] of rows.entries())
      if (row.namesake)
        this.body.children[index].classList.toggle(
          "uncounted",
          !isCounted(row),
        );

    const checked = countedVerdicts(rows).length;
    if (checked === 0) return "No hand-in could be checked.";
    if (most === 0) return `All ${checked} that were checked break no rule.`;
    const hardest = titles.filter((_, index) => isHardest(index));
    const more =
      counts[titles.findIndex((_, index) => isHardest(index))].failing - most;
    const rest =
      hardest.length === 1 && more > 0
        ? ` Another ${more} never came to it.`
        : "";
    return `Most often wrong, in ${most} of ${checked}: ${hardest.join("; ")}.${rest}`;
  }

  private showSigns(): void {
    const isKnockOn = knockOnsIn(this.rows);
    for (const { fault, check, sign } of this.failures) {
      const isUnreached = isKnockOn(fault, check);
      setText(sign, isUnreached ? "–" : "✗");
      sign.parentElement?.classList.toggle("unreached", isUnreached);
      sign.parentElement?.classList.toggle("fails", !isUnreached);
    }
  }

  private cellOf(
    { title, fault }: Verdict,
    row: number,
    check: number,
  ): HTMLElement {
    if (!fault)
      return element(
        "td",
        { class: "passes" },
        element("span", { role: "img", "aria-label": "Passes" }, "✓"),
      );
    const open = this.actions.linkTo(addressOfCode(row, check));
    open.title = fault.sentence;
    open.setAttribute(
      "aria-label",
      `${this.rows[row].handIn.student} fails “${title}”. ${fault.sentence}`,
    );
    this.failures.push({ fault, check, sign: open });
    return element("td", {}, open);
  }
}
