// The results part of #class, which fills in as each hand-in is run.
import { resultsAsCsv } from "../../classroom/csv";
import type { Row } from "../../classroom/marks";
import { byId, element } from "../dom";
import { download } from "../download";
import { notify } from "../game-page/notice";
import { framesIn } from "../frame";
import { pageAddress } from "../game-page/address-bar";
import { ClassTable } from "./class-table";
import type { Classroom } from "./classroom";
import { PictureWall, shrinkPicture } from "./picture-wall";
import type { Results, RowActions } from "./results";

export class ClassResults implements RowActions {
  private results: Results | undefined;
  private leftBy: string | undefined;

  constructor(
    private readonly classroom: Classroom,
    signal: AbortSignal,
  ) {
    const { marking } = classroom;
    byId("class-skip").addEventListener("click", () => marking.skip());
    byId("class-save").addEventListener("click", () => {
      const { checks, title, opensAs } = marking.scheme;
      const name = `${checks ? (opensAs?.kind === "student" ? opensAs.assignment.title : title) : "Class"} results.csv`;
      const csv = resultsAsCsv(checks?.titles, marking.rows);
      notify(download(new File([csv], name, { type: "text/csv" })));
    });
    signal.addEventListener("abort", () => {
      marking.stop();
      const { scrollTop: top = 0, scrollLeft: left = 0 } =
        this.results?.root ?? {};
      classroom.place = {
        page: window.scrollY,
        top,
        left,
        address: this.leftBy,
      };
    });
  }

  /** Shows the rows that are done, and goes on with the rest. */
  show(): void {
    const { rows, scheme } = this.classroom.marking;
    const results = scheme.checks
      ? new ClassTable(scheme.checks.titles, rows, this)
      : new PictureWall(rows, this);
    this.results = results;
    for (const index of rows.keys()) results.show(index);
    byId("class-results").hidden = rows.length === 0;
    byId("class-key").textContent = results.key;
    byId("class-rows").replaceChildren(results.root);
    this.resume();
  }

  returnToPlace(): void {
    const { place } = this.classroom;
    const root = this.results?.root;
    if (!place || !root) return;
    root.scrollTo(place.left, place.top);
    window.scrollTo(0, place.page);
    root
      .querySelector<HTMLElement>(`[value="${place.address}"]`)
      ?.focus({ preventScroll: true });
  }

  linkTo(address: string, ...content: (Node | string)[]): HTMLElement {
    const made = element(
      "button",
      { type: "button", value: address },
      ...content,
    );
    made.addEventListener("click", () => {
      this.leftBy = address;
      location.assign(pageAddress() + address);
    });
    return made;
  }

  retry(row: Row): void {
    this.classroom.marking.retry(row);
    this.showRow(row);
    this.resume();
  }

  setCounts({ handIn }: Row, counts: boolean): void {
    handIn.counts = counts;
    this.showProgress();
  }

  private resume(): void {
    this.showProgress();
    void this.classroom.marking.resume(framesIn(byId("studio")), {
      onRow: (row) => this.showRow(row),
      shrink: shrinkPicture,
    });
  }

  private showRow(row: Row): void {
    this.results?.show(this.classroom.marking.rows.indexOf(row));
    this.showProgress();
  }

  private showProgress(): void {
    const { rows, pending } = this.classroom.marking;
    const done = rows.filter(({ code, outcome }) => !code || outcome).length;
    Object.assign(byId("class-progress"), {
      max: rows.length || 1,
      value: done,
      hidden: !pending,
    });
    byId("class-skip").hidden = !pending;
    byId("class-save").hidden = !!pending;
    const summary = this.results?.sumUp() ?? "";
    byId("class-status").textContent = pending
      ? `Checked ${done} of ${rows.length}. Now: ${pending.handIn.student}`
      : summary;
  }
}
