import { writeAddress } from "../../store/address/write";
import { LONGEST_NAME } from "../../store/saved-sketch";
import type { Work } from "../../store/browser/work";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { element, setText } from "../dom";
import { claimWork } from "../game-page/claim-work";
import { timeOf } from "../work-details";
import type { Panel } from "./panel";

/** Whose exercise this is, whether it is safe, and the way to the earlier tries. */
export function studentSection(
  workingCopy: WorkingCopy,
): Panel & { tries: HTMLElement } {
  const [tries, name] = [earlierTries(workingCopy), nameField(workingCopy)];
  const safety = element("small");
  const root = element("div", { class: "student" }, name.root, safety);

  function refresh(): void {
    tries.refresh?.();
    name.refresh?.();
    setText(safety, safetyOf(workingCopy.work));
  }
  return { root, tries: tries.root, refresh };
}

function safetyOf(work: Work | undefined): string {
  if (!work) return "To hand in, click Share.";
  return work.isInFile ? "Saved to a file." : "Not saved to a file yet.";
}

/** A first name is taken as it is typed. To replace one, the field asks. */
function nameField(workingCopy: WorkingCopy): Panel {
  const input = element("input", {
    type: "text",
    maxlength: String(LONGEST_NAME),
    autocomplete: "name",
  });
  let shown = "";
  /** The name that the stored work had before this typing. */
  let owner: string | undefined;

  input.addEventListener("focus", () => (owner = workingCopy.work?.student));
  input.addEventListener("input", () => {
    if (!owner) workingCopy.setStudent(input.value);
  });
  input.addEventListener("change", async () => {
    if (owner) await claimWork(workingCopy, input.value);
    input.value = workingCopy.student;
    owner = workingCopy.work?.student;
  });

  function refresh(): void {
    if (workingCopy.student === shown) return;
    shown = workingCopy.student;
    if (input.value.trim() !== shown) input.value = shown;
  }
  const root = element("label", { class: "field" }, "Your name", input);
  return { root, refresh };
}

/** The exercise's address always starts afresh, so say where the other tries are. */
function earlierTries(workingCopy: WorkingCopy): Panel {
  const list = element("ul", { "aria-label": "Earlier tries" });
  const root = element(
    "div",
    { class: "tries" },
    element("b", {}, "Go on with an earlier try"),
    list,
  );
  let shown: Work[] | undefined;

  function itemOf(work: Work): HTMLElement {
    const href = writeAddress(workingCopy.exhibit, undefined, work.id);
    const whose = work.student || work.name;
    const when = element("small", {}, timeOf(work));
    return element(
      "li",
      {},
      element(
        "a",
        { href, title: whose },
        element("span", {}, whose),
        " ",
        when,
      ),
    );
  }

  function refresh(): void {
    if (workingCopy.earlierTries === shown) return;
    shown = workingCopy.earlierTries;
    list.replaceChildren(...shown.map(itemOf));
    root.hidden = shown.length === 0;
  }
  return { root, refresh };
}
