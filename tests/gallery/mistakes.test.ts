// What a beginner is told of code that does not parse, and of a misspelt name.
import { describe, expect, test } from "vitest";
import { compile } from "../../gallery/compile/program";
import { misspellings } from "../../gallery/compile/spelling";
import { readExhibits } from "../../tools/build/exhibits";
import { p5Words } from "../../tools/build/p5-words";
import { readFixture } from "../support/copies";
import { ROOT } from "../support/project";

const codeOf = (text, others = {}) => ({
  files: { "g/sketch.ts": text, ...others },
  sketchPath: "g/sketch.ts",
});
const markedLine = (text) =>
  text.split("\n").findIndex((line) => line.includes("// here")) + 1;

test.for([
  [
    "function draw() {\n  if (a) { // here\n    b();\n}\n\nfunction c() {\n}",
    "The { on this line needs a } to close it.",
  ],
  [
    "function draw() { // here\n  b();\n",
    "The { on this line needs a } to close it.",
  ],
  [
    "function draw() {\n  circle(1, 2, 3; // here\n  b();\n}",
    "The ( on this line needs a ) to close it.",
  ],
  [
    "function draw() {\n  circle(1, 2)); // here\n}",
    "This ) has nothing to close.",
  ],
  [
    "function draw() {\n  a();\n  } // here\n  b();\n}",
    "This } has nothing to close.",
  ],
  ['let a;\ntext("{ hi, 1, 2); // here\nlet b;', "needs its closing quote"],
  ['if (a) b("lose); // here\nif (c) b("win");', "needs its closing quote"],
  ["let a;\ntext(“hi”, 1, 2); // here", "“ is a curly quote"],
  [
    "let a;\nint score = 0; // here",
    "JavaScript has no “int score”. Write “let score”.",
  ],
  [
    "function f() {\n  int t = a.roll() + b.roll(); // here\n}",
    "Write “let t”.",
  ],
  ["void setup() { // here\n}", "Write “function setup”."],
  [
    "let a;\ncircle(1 2, 3); // here",
    "“2” cannot come here. Something may be missing just before it, such as “,”.",
  ],
  ["let a;\nif (a + 1 = 2) b(); // here", "To compare, write ===."],
  [
    'let a;\nimport { b } from "./nowhere"; b(); // here',
    'There is no file "./nowhere"',
  ],
])("%j is explained on the marked line", ([text, words]) => {
  expect(() => compile(codeOf(text))).toThrow(
    expect.objectContaining({
      message: expect.stringContaining(words),
      place: { path: "g/sketch.ts", line: markedLine(text) },
    }),
  );
});

describe("spelling", () => {
  const { names, fields } = p5Words();
  const OWNERS = [
    Math,
    Number,
    Object,
    Array,
    Array.prototype,
    String.prototype,
    Map.prototype,
    { key: 0, repeat: 0 },
  ];
  const dictionary = {
    p5: new Set(Object.keys(names)),
    isGlobal: (name) => name in globalThis,
    isField: (name) =>
      fields.includes(name) || OWNERS.some((owner) => name in owner),
  };
  const found = (code) =>
    misspellings(code, dictionary).map(
      ({ place, message }) => `${place.line}: ${message}`,
    );
  const inSketch = (line) =>
    `export function game(p) {\nlet score = 0;\nconst rock = { size: 1 };\np.draw = () => {\n${line}\n};\n}`;

  test.for([
    ["scroe += 1;", "Nothing is called scroe. Did you mean score?"],
    ["if (false) Score = 1;", "Nothing is called Score. Did you mean score?"],
    ["p.circl(1, 2, 3);", "p5 has no circl. Did you mean circle?"],
    [
      "p.keypressed = () => {};",
      "p5 has no keypressed. Did you mean keyPressed?",
    ],
    ["p.fill(p.mousex);", "p5 has no mousex. Did you mean mouseX?"],
    ["circle(1, 2, 3);", "circle belongs to p5, so write p.circle here."],
    ["score += rock.sise;", "Nothing here has a sise. Did you mean size?"],
    ["score = [].lenght;", "Nothing here has a lenght. Did you mean length?"],
    ["score = Math.flor(1);", "Nothing here has a flor. Did you mean floor?"],
    [
      "launchRocket();",
      "Nothing is called launchRocket. Declare it with let, or import it.",
    ],
  ])("%s", ([line, message]) => {
    expect(found(codeOf(inSketch(line)))).toEqual([`5: ${message}`]);
  });

  test("in global mode, p5's names and those of the other files are known", () => {
    const text =
      "function draw() {\nnew Bird();\nfor (i = 0; i < width; i++) backgrond(0);\n}";
    expect(found(codeOf(text, { "g/bird.js": "class Bird {}" }))).toEqual([
      "3: Nothing is called backgrond. Did you mean background?",
    ]);
  });

  test("nothing is found in the gallery's games, or in the ordinary sketches", () => {
    const { exhibits, unlisted } = readExhibits(ROOT);
    const ordinary = ["pong.js", "snake.js", "flappy.ts"].map((name) =>
      codeOf(readFixture(name)),
    );
    const all = [
      ...[...exhibits, ...unlisted].map(({ code }) => code),
      ...ordinary,
    ];
    expect(all.flatMap(found)).toEqual([]);
  });

  test("completion knows each function's parameters", () => {
    expect([names.circle, names.mouseX]).toEqual(["(x, y, d)", ""]);
  });
});
