// #class: checks what a class has handed in. Every result is worked out here, afresh.
import { ClassChecker } from "../classroom/class-checker";
import { resultsAsCsv } from "../classroom/csv";
import { readHandInFile, handInsOf, type HandIn } from "../classroom/hand-ins";
import { commonestGame, markHandIn, type Row } from "../classroom/marks";
import { nameColumnsIn, rosterOf } from "../classroom/roster";
import { readSheet } from "../classroom/sheet";
import { EXERCISES } from "../exercises/all";
import { openingOf } from "../exercises/checker";
import type { Exercise } from "../exercises/exercise";
import { titlesOf, type Fault } from "../exercises/judge";
import { asExercise, type Exhibit } from "../exhibit";
import { Refusal } from "../recording/address/refusal";
import { writeLink } from "../recording/address/write";
import { exhibitOf, LONGEST_NAME } from "../recording/saved-sketch";
import { ClassTable } from "./class-table";
import { byId, element, showTemplate } from "./dom";
import { download } from "./download";
import { framesIn } from "./frame";
import { pageAddress } from "./game-page/address-bar";
import { showProblem } from "./game-page/notice";

const MOST_HAND_INS = 2000;

/** This outlives the view, so that Back from a student's code returns to the table. */
const kept = {
  pasted: "",
  files: [] as HandIn[],
  handIns: [] as HandIn[],
  chosenGame: "",
  rows: [] as Row[],
};

export function showClassPage(exhibits: Exhibit[], signal: AbortSignal): void {
  showTemplate("class-page");
  document.title = "Check a class · Sketch Arcade";
  const pasted = byId<HTMLTextAreaElement>("class-links");
  const files = byId<HTMLInputElement>("class-files");
  const choice = byId<HTMLSelectElement>("class-game");
  const withExercise = exhibits.filter(({ name }) => EXERCISES.has(name));
  choice.append(
    ...withExercise.map(({ name, card }) =>
      element("option", { value: name }, card.title),
    ),
  );
  [pasted.value, choice.value] = [kept.pasted, kept.chosenGame];
  let marking = new AbortController();
  signal.addEventListener("abort", () => marking.abort());

  /** Shows the rows that are done, and goes on with the rest. */
  function resume(): void {
    marking.abort();
    marking = new AbortController();
    const game =
      kept.chosenGame ||
      commonestGame(
        kept.handIns,
        withExercise.map(({ name }) => name),
      );
    const exercise = EXERCISES.get(game);
    byId("class-results").hidden = kept.handIns.length === 0;
    if (exercise) void markClass(game, exercise, exhibits, marking.signal);
  }

  function begin(): void {
    const sheet = readSheet(kept.pasted);
    const handIns = [
      ...kept.files,
      ...handInsOf(rosterOf(sheet, nameColumnsIn(sheet)[0]), exhibits),
    ];
    if (handIns.length > MOST_HAND_INS)
      return showProblem(
        `There are too many hand-ins: the limit is ${MOST_HAND_INS} at a time.`,
      );
    const isEmpty =
      handIns.length === kept.files.length && kept.pasted.trim() !== "";
    showProblem(
      isEmpty
        ? "There is no link in what was pasted. A student's link comes from Copy link."
        : "",
    );
    Object.assign(kept, { handIns, rows: [] });
    resume();
  }

  pasted.addEventListener("input", () => (kept.pasted = pasted.value));
  byId("class-check").addEventListener("click", begin);
  choice.addEventListener("change", () => {
    kept.chosenGame = choice.value;
    begin();
  });
  files.addEventListener("change", async () => {
    kept.files = await Promise.all(
      [...(files.files ?? [])].map(readHandInFile),
    );
    if (!signal.aborted) begin();
  });
  resume();
}

async function markClass(
  game: string,
  exercise: Exercise,
  exhibits: Exhibit[],
  signal: AbortSignal,
): Promise<void> {
  const { handIns, rows } = kept;
  const titles = titlesOf(exercise);
  const table = new ClassTable(titles, (row, fault) =>
    openCode(row, fault, exercise, exhibits),
  );
  const progress = byId<HTMLProgressElement>("class-progress");
  const save = byId("class-save");
  byId("class-table").replaceChildren(table.root);
  save.onclick = () =>
    download(`${game} results`, "csv", "text/csv", resultsAsCsv(titles, rows));

  function showProgress(): void {
    const isDone = rows.length === handIns.length;
    Object.assign(progress, {
      max: handIns.length,
      value: rows.length,
      hidden: isDone,
    });
    save.hidden = !isDone;
    const summary = table.count(rows);
    byId("class-status").textContent = isDone
      ? summary
      : `Checked ${rows.length} of ${handIns.length}.`;
  }

  const exhibit = exhibits.find(({ name }) => name === game);
  const given = exhibit ? asExercise(exhibit).code.files : {};
  const checker = new ClassChecker(exercise, given, framesIn(byId("studio")));
  signal.addEventListener("abort", () => checker.close());

  rows.forEach((row) => table.add(row));
  showProgress();
  for (const handIn of handIns.slice(rows.length)) {
    const row = await markHandIn(handIn, game, rows, (code) =>
      checker.check(code),
    );
    if (signal.aborted) return;
    rows.push(row);
    table.add(row);
    showProgress();
  }
  checker.close();
}

/** Opens a student's code as a link would, so that nothing is stored unless it is edited. */
function openCode(
  { student, sketch }: Row,
  fault: Fault | undefined,
  exercise: Exercise,
  exhibits: Exhibit[],
): void {
  if (!sketch) return;
  const named = {
    ...sketch,
    name: student.slice(0, LONGEST_NAME),
    isExercise: true,
  };
  const exhibit = exhibitOf(named, exhibits);
  const opening = openingOf(
    exercise,
    exhibit.card,
    fault ?? { sentence: "", play: 0, step: 0 },
  );
  try {
    location.assign(
      writeLink(
        pageAddress(),
        exhibit,
        { ...opening, question: fault?.sentence },
        named,
      ),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showProblem(
      `${error.message} Open the student's file from the front page instead.`,
    );
  }
}
