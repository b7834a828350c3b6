// #class: takes what a class has handed in. Every result is worked out here, afresh.
import { Refusal } from "../../store/address/refusal";
import type { WorkStore } from "../../store/browser/work-store";
import { byId, showTemplate } from "../dom";
import { onFilesChosen, onFilesDropped } from "../file-input";
import { showProblem } from "../game-page/notice";
import { ClassResults } from "./class-results";
import type { Classroom } from "./classroom";
import { SchemeChoice } from "./scheme-choice";
import { sourceItem } from "./source-list";

export async function showClassPage(
  classroom: Classroom,
  store: WorkStore,
  signal: AbortSignal,
): Promise<void> {
  showTemplate("class-page");
  document.title = "Check a class · Sketch Arcade";
  const { list, marking } = classroom;
  const pasted = byId<HTMLTextAreaElement>("class-links");
  const choice = new SchemeChoice(classroom, showResults);
  const results = new ClassResults(classroom, signal);

  function showResults(): void {
    choice.refresh();
    marking.setClass(list.handIns, choice.scheme);
    results.show();
  }

  function showAll(): void {
    pasted.value = classroom.pasted;
    byId("class-clear").hidden = list.sources.length === 0;
    byId("class-sources").replaceChildren(
      ...list.sources.map((source) =>
        sourceItem(source, list, showResults, () =>
          change(() => list.remove(source)),
        ),
      ),
    );
    showResults();
  }

  async function change(act: () => unknown): Promise<void> {
    showProblem("");
    try {
      await act();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) showProblem(error.message);
    }
    if (!signal.aborted) showAll();
  }

  const reading = byId("class-reading");
  async function addFiles(files: File[]): Promise<void> {
    reading.hidden = false;
    await change(() => list.addFiles(files));
    reading.hidden = true;
  }
  onFilesChosen(byId("class-files"), addFiles);
  onFilesDropped(addFiles, signal);
  onFilesChosen(byId("class-copy"), ([file]) =>
    change(() => choice.openCopy(file)),
  );
  pasted.addEventListener("input", () => (classroom.pasted = pasted.value));
  byId("class-check").addEventListener("click", () =>
    change(() => {
      list.paste(pasted.value);
      classroom.pasted = "";
    }),
  );
  byId("class-clear").addEventListener("click", () =>
    change(() => {
      list.sources = [];
      classroom.pasted = "";
      pasted.focus();
    }),
  );

  await choice.findCopies(store);
  if (signal.aborted) return;
  showAll();
  results.returnToPlace();
}
