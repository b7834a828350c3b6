// The part of the front page that is the user's own: New sketch, Open, and the saved work.
import type { Files } from "../analysis/files";
import type { Exhibit } from "../exhibit";
import { quoted } from "../store/address/refusal";
import { writeAddress } from "../store/address/write";
import { exhibitOf } from "../store/saved-sketch";
import { forgetMark } from "../store/browser/running-mark";
import type { Unreadable, Work } from "../store/browser/work";
import type { WorkStore } from "../store/browser/work-store";
import { confirmAction } from "./ask";
import { button, byId, element } from "./dom";
import { listenToOpen } from "./open";
import { fileStateOf, timeOf } from "./work-details";

export function showMyWork(
  store: WorkStore,
  exhibits: Exhibit[],
  galleryFiles: Files,
  signal: AbortSignal,
): void {
  const addressOf = (work: Work): string =>
    writeAddress(exhibitOf(work, exhibits), undefined, work.id);

  let listed: string | undefined;

  function list(): void {
    const all = store.list();
    const state = all
      .map(({ id, stamp }) => id + stamp + store.isRefused(id))
      .join();
    if (state === listed) return; // new rows would lose the focus, and a click that has begun
    listed = state;
    byId("my-work").replaceChildren(...all.map(rowOf));
    for (const id of ["my-work-section", "to-my-work"])
      byId(id).hidden = all.length === 0;
    byId("to-my-work").textContent = `My work (${all.length})`;
  }

  function rowOf(work: Work | Unreadable): HTMLElement {
    const name = "name" in work ? work.name : "unreadable work";
    const student = "student" in work ? work.student : undefined;
    const question = `Delete ${quoted(name)}${student ? `, by ${student}` : ""}?`;
    const remove = button("Delete", async () => {
      if (!(await confirmAction(question, "Delete"))) return;
      void store.remove(work.id);
      forgetMark(work.id);
      list();
      byId("new-sketch").focus();
    });
    remove.setAttribute("aria-label", `Delete ${name}`);
    if ("problem" in work)
      return element("li", {}, element("span", {}, work.problem), remove);

    const when = store.isRefused(work.id)
      ? "not stored: open it, and Save"
      : timeOf(work);
    const details = [student, when, fileStateOf(work)].filter(Boolean);
    return element(
      "li",
      {},
      element(
        "div",
        {},
        element("a", { href: addressOf(work) }, name),
        element("small", {}, details.join(" · ")),
      ),
      remove,
    );
  }

  byId("to-my-work").addEventListener("click", () => {
    byId("my-work-section").scrollIntoView();
    byId("my-work").querySelector<HTMLElement>("a, button")?.focus();
  });
  byId("new-sketch").addEventListener("click", () =>
    byId<HTMLDialogElement>("starts").showModal(),
  );
  listenToOpen(
    (sketch) => {
      const work = store.add(sketch, true);
      return { id: work.id, address: addressOf(work) };
    },
    galleryFiles,
    signal,
  );
  store.listen(list, signal);
  list();
}

/** Says that the work which was open here has gone. This tab has its last copy. */
export function offerDeletedWork(work: Work, bringBack: () => void): void {
  byId("deleted").hidden = false;
  byId("deleted-words").textContent =
    `${quoted(work.name)} was deleted, in another tab or by the browser.`;
  byId("undelete").addEventListener("click", bringBack);
}
