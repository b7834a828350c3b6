import { writeAddress } from "../../recording/address/write";
import { LONGEST_NAME } from "../../recording/saved-sketch";
import type { Workbench } from "../../work/workbench";
import { element } from "../dom";
import type { Panel } from "./panel";

/** Whose exercise this is, and the way to an earlier try. */
export function studentSection(workbench: Workbench): Panel {
  const name = element("input", {
    type: "text",
    maxlength: String(LONGEST_NAME),
    autocomplete: "name",
    value: workbench.saved.student ?? "",
  });
  name.addEventListener("input", () => workbench.setStudent(name.value));
  const earlier = earlierWork(workbench);
  const root = element(
    "div",
    { class: "student" },
    earlier,
    element("label", { class: "field" }, "Your name", name),
  );

  function refresh(): void {
    earlier.hidden ||= workbench.work !== undefined;
  }
  return { root, refresh };
}

/** The exercise's address always starts afresh, so say where the last try is. */
function earlierWork(workbench: Workbench): HTMLElement {
  const work = workbench.earlierTry;
  if (!work) return element("p", { hidden: "" });
  const href = writeAddress(workbench.exhibit, undefined, work.id);
  const whose = work.student ? `${work.student}'s work` : work.name;
  return element(
    "p",
    { class: "next" },
    "This browser has an earlier try. ",
    element("a", { href }, `Go on with ${whose}`),
  );
}
