import { isHomework } from "../../store/kind";
import { BLANK_SKETCH } from "../../store/own-sketch";
import { withCommas } from "../../store/with-commas";
import type { Comparison } from "../../runtime/sandbox/messages";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { byId, setText } from "../dom";
import { fileStateOf } from "../work-details";
import type { Edits } from "./edits";

const UNSTORED =
  "This browser's storage is full or switched off, so your work will be lost when you close the page. Click Save, in Share, to keep it as a file.";

/** All that the page says of changed code: its name, where it is kept, and what it did. */
export class WorkBar {
  constructor(private readonly edits: Edits) {
    const { playback, inspector } = edits;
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
    for (const id of ["save-offer", "rename", "hand-in-offer"])
      byId(id).hidden = !isChanged && !work;
    // The homework is the student's, and a teacher starts from the finished game.
    byId("make-assignment").hidden = isHomework(workingCopy.saved);
    byId("new-try").hidden = !work || !isHomework(work);

    const comparison = playback.codeError ? undefined : inspector.comparison;
    const effect = comparison ? inWords(comparison) : "";
    setText(byId("kept"), whereKept(workingCopy));
    setText(byId("difference"), effect);
    byId("difference").setAttribute("aria-busy", String(this.edits.isWaiting));
    byId("change").hidden = effect === "";
    byId("to-difference").hidden = comparison?.outcome !== "differs";
    setText(
      byId("storage"),
      [isUnstored ? UNSTORED : "", news].join(" ").trim(),
    );
  }
}

function whereKept({ work, exhibit, code, isUnstored }: WorkingCopy): string {
  // An exercise says so under the student's name.
  if (isUnstored || isHomework(exhibit)) return "";
  if (work)
    return `Your ${exhibit.kind === "own" ? "sketch" : "copy"}, ${fileStateOf(work)}.`;
  return code === BLANK_SKETCH.code ? "Your sketch is kept as you type." : "";
}

function inWords({ outcome, step, differences }: Comparison): string {
  if (outcome === "same")
    return `Nothing differs in this run, up to step ${withCommas(step)}: the original game's variables have the same values.`;
  if (outcome === "failed")
    return "Nothing differs in this run before the error.";
  if (outcome === "unrelated") return "";
  const each = differences.map(
    ({ name, now, was }) => `${name} is ${now}, where it was ${was}`,
  );
  return `The run first differs at step ${withCommas(step)}: ${each.join("; ")}.`;
}
