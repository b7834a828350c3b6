// Each exercise project, worked through as a student would, and got wrong as they do.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { emptyFunctions } from "../../gallery/analysis/emptying";
import { ASSIGNMENTS, makeProjects } from "../../tools/build/projects";
import {
  COMMAND,
  lendPackages,
  mustRun,
  removeFolder,
  ROOT,
  run,
  scratchFolder,
} from "../support/project";
import { RIGHT, write, WRONG } from "../support/solutions";

const PROJECTS = makeProjects();

/** The first rule that each mistake breaks. */
const BROKEN_RULES = {
  "never a 6": "every value from 1 to 6",
  "a die of no size": "each die is drawn at the place and the size",
  "no color for a loss": "fill was given no color",
  "let in reset": "After R, leftDie is",
  "let in restart": "After R, score is",
  "no brackets": "After R, rightDie is",
  "= for +=": "is added to the score",
  "== for =": "a 2 loses",
  "rolls after the loss": "after a loss, Space does nothing",
  "no return": "NaN",
  "7 as the target": "never becomes the target",
  "never erased": "rolling the target erases it",
  "7 || 11": "is added to the score",
  "a first 2 does not lose": "a 2 loses",
  "counting up": "none is skipped",
  "lives below 0": "lives stop at 0",
  "by its centre": "only its centre is below",
  "only a hundred": "the 101st comes after others left",
  "a diameter": "size is a radius",
  "no floor": "drag stops at exactly 0",
  overshoots: "drag stops at exactly 0",
  "by its front": "the train stays while its back is on the screen",
  "v lost": "v carries over",
};

/** Drats' setup calls some functions at once, so its tests ask for those first. */
const DRATS_ORDER = [
  "new Die",
  "restart",
  "Die.reset",
  "keyPressed",
  "Die.roll",
  "updateScore",
  "judgeRoll",
  "displayWords",
];

// Starting vitest or tsc takes far longer than a project's tests do. So each
// attempt at an exercise gets a folder, and one run of each covers them all.
const attempts = [];
let folder, results, typeErrors;

/** Notes an attempt: the finished game with these changes, and the exercise's tests. */
function attempt(game, changes, { mustTypeCheck = false } = {}) {
  const { whole, exercise } = PROJECTS[game];
  const files = Object.fromEntries(
    Object.keys(exercise)
      .filter((path) => path.endsWith(".ts"))
      .map((path) => [path, whole[path]]),
  );
  for (const change of changes) change(files);
  const name = `${mustTypeCheck ? "typed" : "untyped"}/${attempts.length}/`;
  attempts.push({ name, files });

  return {
    typeErrors: () => typeErrors.filter((line) => line.startsWith(name)),
    /** The failure at which "npm test" stops, or else "passed". */
    outcome() {
      const result = results.find((it) => it.name.includes(`/${name}`));
      const failed = result.assertionResults.find(
        ({ status }) => status !== "passed",
      );
      return failed
        ? `${failed.fullName}: ${failed.failureMessages[0].split("\n")[0]}`
        : result.message || result.status;
    },
  };
}

/** Leaves these functions as they are handed out. */
const leave = (game, names) => (files) => {
  for (const path of Object.keys(ASSIGNMENTS.get(game).functions)) {
    files[path] = emptyFunctions(files[path], path, names);
  }
};

function writeFile(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

beforeAll(() => {
  folder = scratchFolder();
  lendPackages(folder);
  for (const { name, files } of attempts) {
    for (const path in files) writeFile(name + path, files[path]);
  }

  const settings = JSON.parse(PROJECTS.drats.exercise["tsconfig.json"]);
  settings.include = settings.include.map((path) => `typed/*/${path}`);
  writeFile("tsconfig.json", JSON.stringify(settings));
  const { output } = run(folder, ["node_modules/typescript/bin/tsc"]);
  typeErrors = output.split("\n").filter((line) => line.includes("error"));
  expect(typeErrors.filter((line) => !line.startsWith("typed/"))).toEqual([]);

  run(folder, [
    "node_modules/vitest/vitest.mjs",
    "run",
    "--no-isolate",
    "--maxWorkers=1",
    "--reporter=json",
    "--outputFile=results.json",
  ]);
  const report = readFileSync(join(folder, "results.json"), "utf8");
  results = JSON.parse(report).testResults;
}, 180_000);
afterAll(() => removeFolder(folder));

for (const [game, { functions }] of ASSIGNMENTS) {
  describe(`the ${game} exercise`, () => {
    const { exercise } = PROJECTS[game];
    const names = Object.values(functions).flat();
    const order = game === "drats" ? DRATS_ORDER : names;

    const handedOut = attempt(
      game,
      [(files) => Object.assign(files, exercise)],
      { mustTypeCheck: true },
    );
    test("keeps every doc comment, type-checks, and is red", () => {
      for (const [path, emptied] of Object.entries(functions)) {
        const text = exercise[path];
        expect(text.match(/is not written yet/g)).toHaveLength(emptied.length);
        const comments = /\/\*\*[^]*?\*\//g;
        expect(text.match(comments)).toEqual(
          readFileSync(join(ROOT, path), "utf8").match(comments),
        );
      }
      expect(handedOut.typeErrors()).toEqual([]);
      expect(handedOut.outcome()).toContain(`${order[0]} is not written yet`);
    });

    test("has no tests of code that the student does not write", () => {
      const tests = Object.keys(exercise).filter((it) => /\.test\./.test(it));
      expect(tests.map((path) => basename(path))).toEqual([`${game}.test.ts`]);
    });

    const stages = order.map((_, last) =>
      attempt(game, [leave(game, order.slice(last + 1))]),
    );
    test("asks for one function after another, and is green with them all", () => {
      expect(order.toSorted()).toEqual(names.toSorted());
      expect(stages.map((stage) => stage.outcome())).toEqual([
        ...order
          .slice(1)
          .map((name) =>
            expect.stringContaining(`Error: ${name} is not written yet`),
          ),
        "passed",
      ]);
    });

    for (const [path, emptied] of Object.entries(functions)) {
      for (const name of emptied) {
        const empty = attempt(game, [write(path, name)]);
        test(`is red while ${name} does nothing`, () => {
          expect(empty.outcome()).toMatch(/.: \w*Error: /);
        });
      }
    }

    for (const [mistake, [, change]] of Object.entries(WRONG[game] ?? {})) {
      testMistake(game, mistake, change);
    }
  });
}

function testMistake(game, mistake, change) {
  const wrong = attempt(game, [change]);
  test(`catches the mistake "${mistake}"`, () => {
    expect(wrong.outcome()).toContain(BROKEN_RULES[mistake]);
  });
}

describe("the drats exercise", () => {
  const [RULES, SKETCH] = ["lib/drats.ts", "sketches/drats/sketch.ts"];

  testMistake("drats", "a first 2 does not lose", (files) => {
    files[RULES] = files[RULES].replace('if (roll === 2) return "lose";', "");
  });

  const solutions = {
    ...RIGHT.drats,
    // A function that a student does not use stays as it was handed out.
    "no judgeRoll": [
      ...RIGHT.drats["no judgeRoll"],
      leave("drats", ["judgeRoll"]),
    ],
    "Processing's habits": [
      write(
        SKETCH,
        "Die.roll",
        "return (this.value = p.int(p.random(6)) + 1);",
      ),
      write(
        SKETCH,
        "keyPressed",
        `if (p.key == "r") restart();
        if (p.keyCode == 32 && playing) updateScore(leftDie.roll() + rightDie.roll());`,
      ),
    ],
  };
  for (const [name, changes] of Object.entries(solutions)) {
    const right = attempt("drats", changes, { mustTypeCheck: true });
    test(`passes the solution "${name}"`, () => {
      expect(right.typeErrors()).toEqual([]);
      expect(right.outcome()).toBe("passed");
    });
  }

  test("as the command writes it, npm test stops at the first function", () => {
    mustRun(folder, [COMMAND, "new", "work", "--from", "drats", "--exercise"]);
    const project = join(folder, "work");
    lendPackages(project);
    expect(readdirSync(join(project, "tests"))).toEqual(["sketches"]);
    const { status, output } = run(project, "npm test");
    expect(output).toContain("new Die is not written yet");
    expect(output).toMatch(/Tests +1 failed/);
    expect(status).toBe(1);
  });
});
