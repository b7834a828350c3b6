import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { javascriptCopy } from "../../gallery/export/javascript-copy";
import { CodeError } from "../../gallery/analysis/files";
import {
  asTheEditorPrintsIt,
  copyOfFixture,
  copyOfGame,
  readFixture,
} from "../support/copies";
import { ROOT } from "../support/project";

const SKETCH = "sketches/game/sketch.ts";
const RULES = "lib/rules.ts";
const FROM_RULES = 'from "../../lib/rules";';

/** The copy of a made-up game. */
function copyOf(sketch, others = {}) {
  return javascriptCopy({ [SKETCH]: sketch, ...others }, SKETCH);
}

/** Runs a copy as the web editor would, and lists what it passed to see(). */
function seenIn(copy) {
  const seen = [];
  runInNewContext(asTheEditorPrintsIt(copy), {
    see: (value) => seen.push(JSON.parse(JSON.stringify(value))),
    window: { addEventListener() {} },
    p5: class {
      constructor(sketch) {
        sketch(this);
        this.setup?.();
      }
    },
  });
  return seen;
}

/** What becomes of some code in a global-mode sketch, with nothing around it. */
function copied(code) {
  const copy = copyOf(`${code}\n\nfunction draw() {}`);
  return copy.slice(copy.indexOf("\n\n"), copy.indexOf("function draw")).trim();
}

describe.each(["drats", "rock-dodge", "mr-t", "starter"])(
  "the copy of %s",
  (game) => {
    const copy = copyOfGame(game);

    test("has the sketch first, with its comments and no imports or hooks", () => {
      expect(copy).not.toMatch(
        /^\s*(import|export|interface) |: (number|void|p5)\b|variables:|p5 ignores/m,
      );
      expect(copy.indexOf("p.setup")).toBeLessThan(
        copy.indexOf("// ----- From"),
      );
      const source = readFileSync(
        join(ROOT, "sketches", game, "sketch.ts"),
        "utf8",
      );
      for (const [comment] of source
        .replace(/.*\n {2}return \{/, "")
        .matchAll(/\/\/ .*|\/\*\* .*/g)) {
        expect(copy).toContain(comment);
      }
    });

    test("is ES2021, and the web editor prints it as the same program", () => {
      const printed = asTheEditorPrintsIt(copy);
      expect(printed).toContain("p.createCanvas");
      expect(asTheEditorPrintsIt(printed)).toBe(printed);
    });

    test("is laid out just as prettier would have it", async () => {
      expect(copy).toBe(await format(copy, { parser: "babel" }));
    });
  },
);

test.for([
  ["const game = (p) => { p.setup = () => {}; };", true],
  ["function setup() {}\nfunction game(b) { b.draw = () => {}; }", false],
  ["window.setup = () => {}; // new p5(game)", false],
])("the copy of %j starts as it does in the page", ([text, isHandedOver]) => {
  const copy = javascriptCopy({ "sketch.js": text }, "sketch.js");
  expect(copy.includes("\nnew p5(game);")).toBe(isHandedOver);
});

describe("what goes in", () => {
  test("what the game does not use is left out, with its comment", () => {
    const copy = copyOf(
      `import { A } ${FROM_RULES}\nexport function game() { A; }`,
      {
        [RULES]:
          "export const A = 1; // kept\n/** A type. */\nexport interface T {}\n/** Unused. */\nexport const B = 2; // unused\n",
      },
    );
    expect(copy).toContain("const A = 1; // kept");
    expect(copy).not.toMatch(/A type|unused|const B/i);
  });

  test("a constant of the sketch may be worked out from one of lib's", () => {
    const copy = copyOf(
      `import { WIDTH } ${FROM_RULES}
      function half() { return WIDTH / 2; }
      const list = [];
      list.push(half());
      list.push(1);
      const QUARTER = list[0] / 2;
      export function game() { see([QUARTER, list]); }`,
      { [RULES]: "export const WIDTH = 800;" },
    );
    expect(seenIn(copy)).toEqual([[200, [400, 1]]]);
  });

  test("a name that another file has too is no clash, if that one is unused", () => {
    const copy = copyOf(
      `import { A } ${FROM_RULES}\nconst N = 1;\nexport function game() { see(A + N); }`,
      {
        [RULES]: "const N = 2;\nexport const A = 10;",
      },
    );
    expect(seenIn(copy)).toEqual([11]);
  });

  test("a variable that is only ever set is kept", () => {
    const copy = copyOf(
      `import { set } ${FROM_RULES}\nexport function game() { set(); }`,
      {
        [RULES]: "let last;\nexport function set() { last = 1; }",
      },
    );
    expect(copy).toContain("let last;");
  });

  test("statements with no semicolons do not run into each other", () => {
    const copy = copyOf(
      `import { A } ${FROM_RULES}\n[A].forEach((a) => see(a))\nexport function game() {}`,
      {
        [RULES]: "export const A = 1",
      },
    );
    expect(seenIn(copy)).toEqual([1]);
  });

  test("comments above the imports and below the last line stay", () => {
    const copy = copyOf(
      '// By Ada\r\nimport type p5 from "p5";\r\nexport function game(p: p5) {}\r\n// To do: sound\r\n',
    );
    expect(copy).toContain(
      "// By Ada\n\nfunction game(p) {}\n// To do: sound\n",
    );
  });
});

describe("each kind of sketch", () => {
  test("an exported function with no hooks is given to p5, whole", () => {
    const copy = copyOfFixture("flappy.ts");
    expect(copy).toContain("// Instance mode with no hooks");
    expect(copy).toContain("start = p.millis();\n  }\n}");
    expect(asTheEditorPrintsIt(copy)).toContain("new p5(flappy);");
  });

  test.each([
    ["pong.js", 0],
    ["snake.js", 1],
  ])("%s starts itself, and is copied to the letter", (name, starts) => {
    const copy = copyOfFixture(name);
    expect(copy).toContain(readFixture(name));
    expect(copy.split("new p5(")).toHaveLength(starts + 1);
  });

  test.each([
    "export default function game(p) { p.setup = () => see(1); }",
    "export default function (p) { p.setup = () => see(1); }",
    "export default (p) => { p.setup = () => see(1); }",
    "export default ((p) => { p.setup = () => see(1); });",
    "const mySketch = 1;\nexport default (p) => { p.setup = () => see(mySketch); }",
    "function game(p) { p.setup = () => see(1); }\nexport default game;",
    "function game(p) { p.setup = () => see(1); }\nexport { game };",
    "export const game = (p) => { p.setup = () => see(1); };",
    "export function helper() {}\nexport function game(p) { p.setup = () => see(1); }",
    "function draw() {}\nexport function game(p) { p.setup = () => see(1); }",
    'import p5 from "p5";\nexport function game(p) { p.setup = () => see(1); }\nnew p5(game);',
  ])("this starts just once: %j", (sketch) => {
    expect(seenIn(copyOf(sketch))).toEqual([1]);
  });

  test("a default export of another file keeps its name", () => {
    const copy = copyOf(
      'import Ball from "./ball";\nnew p5(() => see(new Ball()));',
      {
        "sketches/game/ball.ts": "export default class Ball { x = 1; }",
      },
    );
    expect(seenIn(copy)).toEqual([{ x: 1 }]);
  });

  test("in global mode, the folder's other scripts come first, whole and by name", () => {
    const copy = copyOf('see("sketch");\nfunction setup() {}', {
      "sketches/game/b.js": 'see("b");\nfunction keyPressed() {}',
      "sketches/game/a.ts": 'see("a");',
      "sketches/game/card.ts": 'see("a module");\nexport const card = {};',
      "sketches/game/notes.txt": "Not code.",
      "sketches/game/old/c.js": 'see("another folder");',
    });
    expect(seenIn(copy)).toEqual(["a", "b", "sketch"]);
    expect(copy).toContain("function keyPressed");
  });

  test("they also come before a script that calls new p5, but not before a module", () => {
    const tab = { "sketches/game/a.js": "see(2);" };
    expect(seenIn(copyOf("new p5(() => see(1));", tab))).toEqual([2, 1]);
    expect(seenIn(copyOf("export default () => see(1);", tab))).toEqual([1]);
  });
});

describe("class fields", () => {
  test("a bare field goes, and one with a value moves, with its comments", () => {
    expect(
      copied(`class Ball {
  x: number; // bare
  // How fast.
  private speed: number = 2; // pixels
  color = {
    red: 1,
  };
  static count = 0;

  constructor(x: number) {
    this.x = x;
  }
}`),
    ).toBe(`class Ball {
  constructor(x) {
    // How fast.
    this.speed = 2; // pixels
    this.color = {
      red: 1,
    };
    this.x = x;
  }
}
Ball.count = 0;`);
  });

  // Each makes a class A. Node runs fields itself, so it knows the right answer.
  test.each([
    "class A { a = 1; b = this.a + 1; get = () => this.b; c = this.get(); }",
    "class A { a = 1 // one\n constructor(n) { this.b = this.a + n; } }",
    "class B { constructor(n) { this.n = n; } }\nclass A extends B { a = this.n + 1; }",
    "class B { n = 1; }\nclass A extends B { a = this.n; constructor() { const k = 2; super(); this.b = this.a + k; } }",
    "class A { static n = 1; static m = this.n + 1; static f = function () { return this.m; }; a = A.f(); }",
    "const k = 'z';\nclass A { 'a b' = 1; [k] = (1, 2); 7 = `x\n  y`; }",
    "class A { B = class { b = 2; }; a = new this.B(); }",
    "class A { twice = (n) => n * 2; constructor(n) { this.a = this.twice(n); } }",
    "const A = class { a = 1 };",
  ])("the object comes out the same: %j", (code) => {
    const sketch = `${code}\nsee(new A(5));\nfunction draw() {}`;
    let expected;
    runInNewContext(sketch, {
      see: (value) => (expected = JSON.stringify(value)),
    });
    expect(JSON.stringify(seenIn(copyOf(sketch))[0])).toBe(expected);
  });

  test("TypeScript's parameter properties and enums still work", () => {
    const copy = copyOf(`enum Way { Up, Down }
      class A { b = 2; constructor(public a: Way) {} }
      export function game() { see(new A(Way.Down)); }`);
    expect(seenIn(copy)).toEqual([{ a: 1, b: 2 }]);
  });
});

describe("where types were", () => {
  test.each([
    [
      "const a = f(b as number, [c as string]) as number;",
      "const a = f(b, [c]);",
    ],
    ["let a: {\n  x: number; // across\n};\nlet b;", "let a;\nlet b;"],
    [
      "function f(\n  a: number,\n  b: {\n    x: number;\n  },\n): void {}",
      "function f(a, b) {}",
    ],
    [
      "function f(\n  a: number, // why\n) {}",
      "function f(\n  a, // why\n) {}",
    ],
    [
      "let a;\n\n// One,\n// two.\ntype T = 1; // three\n\n// Kept.\nlet b;",
      "let a;\n\n// Kept.\nlet b;",
    ],
    [
      "function f() {\n  /** Local. */\n  interface T {}\n\n  return 1;\n}",
      "function f() {\n  return 1;\n}",
    ],
    ["abstract class A {\n  public f(): void {}\n}", "class A {\n  f() {}\n}"],
    [
      'const a: string = "x  ,  y" + `\n\n\n  z ;`;',
      'const a = "x  ,  y" + `\n\n\n  z ;`;',
    ],
  ])("%j leaves no trace", (code, expected) => {
    expect(copied(code)).toBe(expected);
  });
});

describe("what cannot be copied is refused, with its cause and its place", () => {
  const rules = "const N = 2;\nexport const f = () => N;\nexport default 3;";

  test.each([
    [
      `import { f } ${FROM_RULES} const N = f();`,
      `${RULES} and ${SKETCH} both declare N`,
    ],
    [`import { f as g } ${FROM_RULES} g();`, 'cannot have "f as g"'],
    [`import * as all ${FROM_RULES} all.f();`, 'cannot have "* as all"'],
    [`import three ${FROM_RULES} three;`, "must be called three"],
    ['import { Vector } from "p5"; new Vector();', 'import p5 from "p5"'],
    ['import { x } from "lodash"; x();', 'no file "lodash"'],
    ['import("./more");', "Import each thing by its name"],
    ["const a = 1; export { a as b };", 'cannot have "a as b"'],
    ["class A { #secret = 1; }", "#secret"],
    ["class A { static {} }", "static block"],
    ["const A = class { static n = 1; };", "static field"],
    [
      "let x; class A { y = x; constructor(x) {} }",
      "constructor has its own x",
    ],
    [
      "class A extends Map { y = 1; constructor(x) { if (x) super(); } }",
      "after super",
    ],
    [
      "const pattern = /a/d;",
      'up to 2021, and cannot read "const pattern = /a/d;"',
    ],
    ["let 1a;", /./],
  ])("%s", (line, cause) => {
    const copy = () =>
      copyOf(`export function game() {}\n${line}`, { [RULES]: rules });
    expect(copy).toThrow(cause);
    expect(copy).toThrow(CodeError);
    expect(copy).toThrow(
      expect.objectContaining({ place: { path: SKETCH, line: 2 } }),
    );
  });

  test.each(["", "const a = 1;"])("%j, which nothing starts", (sketch) => {
    expect(() => copyOf(sketch)).toThrow("Nothing starts this sketch");
  });
});
