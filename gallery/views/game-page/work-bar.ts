import { isSameCode } from "../../compile/imports";
import { isOrigin, isOurExercise } from "../../exhibit";
import { quoted } from "../../recording/address/refusal";
import { BLANK_SKETCH } from "../../recording/own-sketch";
import { withCommas } from "../../recording/with-commas";
import type { Comparison } from "../../sandbox/messages";
import type { WorkingCopy } from "../../work/working-copy";
import { askForText } from "../ask";
import { byId, setText } from "../dom";
import { downloadSaved, safeFileName } from "../download";
import { fileStateOf } from "../work-details";
import type { Edits } from "./edits";
import { handIn } from "./hand-in";
import { notify } from "./notice";

const UNSTORED =
  "This browser's storage is full or switched off, so your work will be lost when you close the page. Click Save to keep it as a file.";
const UNSTORED_ITEMS =
  "This browser's storage is full or switched off, so what your sketch stores will last only until you close the page.";
const NO_NAME =
  "It is saved, but with no name. To hand it in, type your name in Checks, and Save again.";

/** All that the page says of changed code: its name, where it is kept, and what it did. */
export class WorkBar {
  constructor(private readonly edits: Edits) {
    const { workingCopy, playback, inspector } = edits;
    byId("save").addEventListener("click", () => {
      const { saved } = workingCopy;
      const { name, student, draft } = saved;
      const whose = student ? `${student} - ` : "";
      downloadSaved(
        draft ? `${name} (with the solution)` : whose + name,
        saved,
      );
      workingCopy.markAsInFile();
      if (workingCopy.exhibit.isExercise && !student && !draft) notify(NO_NAME);
    });
    byId("hand-in").addEventListener("click", () => handIn(workingCopy));
    byId("rename").addEventListener("click", () => {
      void askForText(
        `Rename ${quoted(workingCopy.name)}`,
        "Name",
        workingCopy.name,
        "OK",
        (name) => workingCopy.rename(name),
      );
    });
    byId("to-difference").addEventListener("click", () => {
      const { step = 0 } = inspector.comparison ?? {};
      playback.seek(() => step);
    });
  }

  refresh(): void {
    const { workingCopy, inspector, playback } = this.edits;
    const { name, work, isChanged, isUnstored, news } = workingCopy;
    document.title = `${name} · Sketch Arcade`;
    setText(byId("title"), name);
    byId("stage").setAttribute("aria-label", name);
    for (const id of ["save", "rename", "hand-in-offer"])
      byId(id).hidden = !isChanged && !work;

    const from =
      isChanged && !isOurExercise(workingCopy.exhibit)
        ? `"${safeFileName(name)}.arcade.json"`
        : workingCopy.exhibit.name;
    setText(byId("new-command"), `sketch-arcade new "My Game" --from ${from}`);

    const kept = whereKept(workingCopy);
    const comparison = playback.codeError ? undefined : inspector.comparison;
    const effect = comparison ? inWords(comparison) : "";
    setText(byId("kept"), kept);
    setText(byId("difference"), effect);
    byId("difference").setAttribute("aria-busy", String(this.edits.isWaiting));
    byId("change").hidden = kept + effect === "";
    byId("to-difference").hidden = comparison?.outcome !== "differs";
    const lostItems = workingCopy.items.isUnstored ? UNSTORED_ITEMS : "";
    setText(
      byId("storage"),
      [isUnstored ? UNSTORED : lostItems, news].join(" ").trim(),
    );
  }
}

function whereKept(workingCopy: WorkingCopy): string {
  const { work, exhibit, code, isUnstored } = workingCopy;
  const [noun, verb] = isOrigin(exhibit)
    ? ["copy", "changed"]
    : ["sketch", "written"];
  // An exercise says so under the student's name, and needs the row for its code.
  if (work && (isUnstored || exhibit.isExercise)) return "";
  if (work) return `Your ${noun}, ${fileStateOf(work)}.`;
  if (exhibit.assignment && isSameCode(code, exhibit.code)) return "";
  if (code === BLANK_SKETCH.code) return "Your sketch is kept as you type.";
  return workingCopy.isFromAddress && workingCopy.isChanged
    ? `The code in this link was ${verb} by whoever made it.`
    : "";
}

function inWords({ outcome, step, differences }: Comparison): string {
  if (outcome === "same")
    return "Nothing differs in this run: each variable is the same at every step.";
  if (outcome === "failed")
    return "Nothing differs in this run before the error.";
  if (outcome === "unrelated") return "";
  const each = differences.map(
    ({ name, now, was }) => `${name} is ${now}, where it was ${was}`,
  );
  return `The run first differs at step ${withCommas(step)}: ${each.join("; ")}.`;
}
