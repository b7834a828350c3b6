// What More holds besides the panels and the buttons of the time bar.
import { asExercise, type Exhibit } from "../../exhibit";
import { quoted } from "../../store/address/refusal";
import { writeAddress } from "../../store/address/write";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { ask, askForText } from "../ask";
import { byId, element } from "../dom";
import { hasLesson } from "../lesson-page";
import { notify } from "./notice";

const SHORTCUTS = {
  P: "Pause, or play",
  B: "Back one step",
  N: "Step on by one",
  J: "Back along the timeline",
  L: "On along the timeline",
  M: "Slow motion",
  F: "Present",
  Esc: "Back to the game, from a field or a button",
};

export function addMoreMenu(workingCopy: WorkingCopy): void {
  const { exhibit } = workingCopy;
  for (const [id, href] of [
    ["to-lesson", lessonAddress(exhibit)],
    ["to-exercise", exerciseAddress(exhibit)],
  ])
    Object.assign(byId(id), { href, hidden: !href });

  byId("rename").addEventListener("click", () =>
    askForText(
      `Rename ${quoted(workingCopy.name)}`,
      "Name",
      workingCopy.name,
      "OK",
      (name) => workingCopy.rename(name),
    ),
  );
  byId("new-try").addEventListener("click", () => {
    notify(`${quoted(workingCopy.name)} is still under My work.`);
    workingCopy.startNewTry("");
  });
  byId("show-shortcuts").addEventListener("click", showShortcuts);
}

/** Gives "" if the game has none. */
export function lessonAddress({ name }: Exhibit): string {
  return hasLesson(name) ? `#lesson=${name}` : "";
}

/** Gives "" if the game has none, or if this is it. */
export function exerciseAddress(exhibit: Exhibit): string {
  return exhibit.emptied && exhibit.kind === "game"
    ? writeAddress(asExercise(exhibit))
    : "";
}

function showShortcuts(): void {
  const rows = Object.entries(SHORTCUTS).flatMap(([key, words]) => [
    element("dt", { translate: "no" }, element("kbd", {}, key)),
    element("dd", {}, words),
  ]);
  void ask(
    "Keyboard shortcuts",
    {},
    element("dl", { class: "shortcuts" }, ...rows),
    element("p", {}, "Changed code gets every key, so there press Esc first."),
  );
}
