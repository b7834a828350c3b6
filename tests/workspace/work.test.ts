// From the first edit to the teacher's table, and back in by Open.
import { expect, test, vi } from "vitest";
import { assignmentMakerOf } from "../../gallery/workspace/assignment/assignment-maker";
import {
  formOf,
  readForm,
} from "../../gallery/workspace/assignment/check-form";
import { Editing } from "../../gallery/workspace/editing";
import { asFiles, zip } from "../support/files";
import { openTab } from "../support/tab";

const [DRATS, RULES] = ["sketches/drats/sketch.ts", "lib/drats.ts"];
const OWN = "sketches/my-sketch/sketch.js";
const COUNTER = `let score = 0;
function setup() {
  createCanvas(100, 100);
}
function draw() {}
function keyPressed() {
  addPoint();
  if (score > Number(localStorage.best ?? 0)) localStorage.best = score;
}
function addPoint() {
  score += 1;
}
`;

async function open(files, tab?) {
  tab ??= await openTab("");
  await tab.do(() => tab.workspace.myWork.open(files, tab.page.scope));
  await vi.waitFor(() => expect(tab.game?.playback.detail).toBeDefined());
  return tab;
}
const openCounter = () => open([new File([COUNTER], "sketch.js")]);
async function score(tab, times) {
  for (let time = 0; time < times; time++) {
    await tab.press(" ");
    await tab.play(3);
  }
}
async function handIn(tab, name) {
  await tab.do(async (game) => (await game.sharing()).handIn());
  await tab.answer("Save", name);
}

test("Open on a class's zip says whose each work is, and where each other file is", async () => {
  const tab = await openTab("");
  const files = {
    "Al_1_assignsubmission_file/Fox.zip": zip({ "sketch.js": COUNTER }),
    "Bo_2_assignsubmission_file/Owl.zip": zip({ "sketch.js": `${COUNTER}//` }),
    "Cy_3_assignsubmission_file/a.pdf": "?",
  };
  await expect(
    tab.workspace.myWork.open(
      asFiles({ "all.zip": zip(files) }),
      tab.page.scope,
    ),
  ).rejects.toThrow(
    /Fox by Al, Owl by Bo\. all.zip\/Cy_3_assignsubmission_file\/a.pdf: .* use Check a class/,
  );
});

test("an edit is played to the same step, says where the run differs, and is found again", async () => {
  const tab = await openTab("#game=drats&rolls=5,8");
  await tab.press(" ", 2);
  await tab.replace(DRATS, "    score = 0;", "    score = 40;");
  expect([tab.step, tab.variables.score]).toEqual([2, 48]);
  expect(tab.game.inspector.comparison).toMatchObject({
    outcome: "differs",
    step: 0,
  });
  await tab.go(tab.hash);
  expect(tab.variables.score).toBe(40);
});

test("code that does not parse leaves the last good game, and Put back mends it", async () => {
  const tab = await openTab("#game=drats&rolls=5");
  await tab.press(" ");
  await tab.replace(RULES, "export function", "export fun ction");
  expect([tab.game.problems.headline.place.path, tab.variables.target]).toEqual(
    [RULES, 5],
  );
  await tab.do((game) => new Editing(game).putBack(RULES));
  await tab.answer("Put back");
  await tab.do(() => vi.runOnlyPendingTimers());
  expect([tab.game.problems.headline, tab.game.workingCopy.isChanged]).toEqual([
    undefined,
    false,
  ]);
});

test("a run that was rewound, or that began from an older best, stores no score", async () => {
  const tab = await openCounter();
  const { hash, visit } = tab;
  const best = () => tab.game.workingCopy.items;
  await score(tab, 4);
  expect(best()).toEqual([["best", "4"]]);
  await tab.do(({ player }) => (player.goTo(3), player.setPaused(false)));
  await score(tab, 1);
  expect([tab.game.playback.timeline.recording.length, best()]).toEqual([
    6,
    [["best", "4"]],
  ]);

  await tab.go("#lesson=drats");
  await tab.go(hash, visit);
  await tab.do(({ player }) => player.setPaused(false));
  await score(tab, 1);
  expect([tab.step, best()]).toEqual([9, [["best", "4"]]]);
  await tab.do((game) => game.restart());
  await score(tab, 5);
  expect(best()).toEqual([["best", "5"]]);
});

test("Hand in names a mistake first, and the command for a project names its file", async () => {
  const tab = await openCounter();
  await tab.replace(OWN, "100);", "100;");
  await handIn(tab, "Zoë");
  expect([tab.question.words.join(), tab.downloads]).toEqual([
    expect.stringMatching(/has a mistake.*line 3/),
    [],
  ]);
  await tab.answer("Save anyway");
  await tab.do(async (game) => (await game.sharing()).showProjectCommand());
  expect(tab.question.command).toContain(`--from "${tab.downloads[0].name}"`);
});

test("work that another tab deletes can be brought back", async () => {
  const tab = await openCounter();
  const other = await openTab("");
  await other.do(() =>
    other.workspace.myWork.remove(tab.game.workingCopy.work, other.page.scope),
  );
  await other.answer("Delete");
  await tab.idle();
  await tab.do(() => tab.workspace.bringBack(tab.page.deleted));
  await tab.idle();
  expect(tab.game.workingCopy.code.files[OWN]).toBe(COUNTER);
});

test("a teacher sets an assignment, two students hand it in, and the class is marked", async () => {
  const teacher = await openCounter();
  await teacher.do((game) => game.makeAssignment());
  const maker = assignmentMakerOf(teacher.game);
  maker.setTask("A key scores a point.");
  maker.setTick(OWN, "addPoint", true);
  await score(teacher, 2);
  await teacher.do(() => maker.checks.add());
  const { check, offer } = maker.checks.editing.value;
  const form = {
    ...formOf(check, offer),
    title: "It scores",
    values: new Map([["score", "0"]]),
  };
  maker.checks.keep(readForm(form, check, offer));
  maker.checks.stopEditing();
  await maker.copyLinkForStudents();

  const handIns = [];
  for (const [name, body, passes] of [
    ["Ana", "score++;", true],
    ["Ben", "score--;", false],
  ]) {
    const student = await openTab(teacher.clipboard);
    expect(student.game.workingCopy.code.files[OWN]).not.toContain(
      "score += 1",
    );
    await student.replace(OWN, "// Write this function.", body);
    expect(
      student.game.checks.result.value.verdicts.every(({ fault }) => !fault),
    ).toBe(passes);
    await handIn(student, name);
    handIns.push(...student.downloads);
  }

  await teacher.go("#class");
  const { classroom } = teacher.page;
  await classroom.addFiles(handIns);
  await classroom.checkWith(classroom.schemes.all.at(-1).key);
  await vi.waitFor(() => expect(classroom.marking.pending).toBeUndefined());
  const marks = classroom.marking.rows.map(({ handIn, outcome }) => [
    handIn.student,
    outcome.verdicts.some(({ fault }) => fault),
  ]);
  expect(marks).toEqual([
    ["Ana", false],
    ["Ben", true],
  ]);
});

test.for([
  ["#game=pong", "There is no game called “pong”"],
  ["#lesson=pong", "There is no lesson called “pong”"],
  ["#game=drats&work=abc", "this browser does not have"],
])("%s leads to the front page, with the cause", async ([address, words]) => {
  expect((await openTab(address)).page).toMatchObject({
    kind: "home",
    messages: [expect.stringContaining(words)],
  });
});
