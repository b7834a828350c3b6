// Adding a file to a work, renaming one, and the lines that load one.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { factsOf } from "../../gallery/analysis/facts";
import { linesToLoad } from "../../gallery/analysis/load-line";
import { compile } from "../../gallery/analysis/program";
import { checkPicture } from "../../gallery/store/check-picture";
import { codePathFor, freePath, placer } from "../../gallery/store/new-files";
import {
  linesToCheck,
  renameAsset,
  renameCodeFile,
  Renames,
} from "../../gallery/store/renaming";
import { STARTER } from "../support/games";
import { blinkingGif, png } from "../support/media";

fc.configureGlobal({ seed: 2026, numRuns: 200 });

const SKETCH = "game/sketch.js";
const SETUP = "function setup() {}";

function codeOf(sketch, assets = [], files = {}) {
  return {
    sketchPath: SKETCH,
    files: { [SKETCH]: sketch, ...files },
    assets: Object.fromEntries(assets.map((it) => [it, { id: it, data: "" }])),
  };
}

describe("a new file", () => {
  const code = codeOf(
    `loadImage('./assets/bird.png'); loadImage("boss/hit.png"); ["walk1.png"].map((it) => loadImage("art/" + it)); // "old/cat.png"`,
    ["art/walk1.png", "hero/hit.png", "hero/1.png", "enemy/1.png"],
    { "game/js/Bird.js": "", "game/pipe.js": "" },
  );

  test.for([
    ["cat.png", "cat.png"],
    ["bird.png", "assets/bird.png"],
    ["My game/assets/bird.png", "assets/bird.png"],
    ["hit.png", "boss/hit.png"],
    ["boss/1.png", "boss/1.png"],
    ["lk1.png", "lk1.png"],
    ["js/Cat.js", "game/Cat.js"],
  ])("called %s goes to %s", ([name, path]) => {
    expect(placer(code)(name)).toEqual({ path, replaces: [] });
  });

  test.for([
    ["walk1.png", ["art/walk1.png"]],
    ["Walk1.PNG", ["art/walk1.png"]],
    ["My game/art/walk1.png", ["art/walk1.png"]],
    ["enemy/1.png", ["enemy/1.png"]],
    ["1.png", ["hero/1.png", "enemy/1.png"]],
    ["Bird.js", ["game/js/Bird.js"]],
    ["sketch.js", [SKETCH]],
  ])("called %s may replace %j", ([name, replaces]) => {
    expect(placer(code)(name).replaces).toEqual(replaces);
  });

  test("takes the place of one whose bytes are lost, with no question", () => {
    const assets = { "art/a.png": { id: "lost" }, "b.png": { data: "" } };
    expect(placer({ ...code, assets })("a.png")).toEqual({
      path: "art/a.png",
      replaces: [],
    });
    expect(["art/a.png", "b.png"].map((it) => freePath(it, assets))).toEqual([
      "art/a.png",
      "b 2.png",
    ]);
  });

  test("of code is refused if another of the same drop has its name", () => {
    const place = placer(code);
    for (const name of ["cat.js", "pipe.js"]) {
      place(`a/${name}`);
      expect(() => place(`b/${name}`)).toThrow("already has");
    }
  });

  test.for([
    ["bird", "bird.ts"],
    [" Bird.JS ", "Bird.js"],
    ["ｏｉｓｅａｕ é.js", "oiseau é.js"],
  ])("typed as %j is %s, beside the sketch", ([typed, name]) => {
    expect(codePathFor(typed, "game/sketch.ts", [])).toBe(`game/${name}`);
  });

  test.for([
    ["", "cannot be a file's name"],
    ["../x", "cannot be a file's name"],
    ["bird.png", "cannot be a file's name"],
    ["Pips.js", "already has a file called “Pips”"],
  ])("typed as %j is refused", ([typed, cause]) => {
    expect(() => codePathFor(typed, SKETCH, ["game/pips.ts"])).toThrow(cause);
  });
});

describe("a picture", () => {
  function sized(bytes, write, at, step) {
    for (const place of [at, at + step]) bytes[write](20_000, place);
    return bytes;
  }
  const hex = (text) => Buffer.from(text, "hex");

  test.for([
    ["big.png", sized(png(1, 1), "writeUInt32BE", 16, 4)],
    ["big.gif", sized(blinkingGif(), "writeUInt16LE", 6, 2)],
    ["big.jpg", hex("ffd8ffe000040000ffc0000b084e204e2001011100")],
    ["big.bmp", sized(hex("424d".padEnd(108, "0")), "writeUInt32LE", 18, 4)],
    ["big.svg", Buffer.from('<svg width="20000" height="20000"></svg>')],
    ["really a png.jpg", sized(png(1, 1), "writeUInt32BE", 16, 4)],
  ])(
    "such as %s, of 20,000 × 20,000 pixels, is refused by name",
    ([name, bytes]) => {
      expect(() => checkPicture(name, bytes)).toThrow(
        new RegExp(`^“${name}” .*20,000 × 20,000`),
      );
    },
  );

  test("of a usual size, or that is cut short anywhere, is let in", () => {
    const bytes = png(4000, 30, [0, 0, 0]);
    for (let length = 0; length <= bytes.length; length++)
      checkPicture("a.png", bytes.subarray(0, length));
  });
});

describe("an asset that is renamed", () => {
  const textAfter = (text, old, typed) =>
    renameAsset(codeOf(text, [old]), old, typed).code.files[SKETCH];

  test.for([
    ["", "cannot be"],
    ["../up", "cannot be"],
    ["b.wav", "kind"],
    ["b", "already has"],
  ])("cannot be called %j", ([typed, cause]) => {
    expect(() =>
      renameAsset(codeOf("", ["a.png", "b.png"]), "a.png", typed),
    ).toThrow(cause);
  });

  test("has its new name only where the old one stands alone in quotes", () => {
    expect(
      textAfter(
        `f("a.png", './a.png', "ba.png"); // a.png`,
        "a.png",
        "Jo's $&.png",
      ),
    ).toBe(`f("Jo's $&.png", 'Jo\\'s $&.png', "ba.png"); // a.png`);
  });

  test.for([
    [`all["jump"] = loadSound("jump");`, `all["jump"] = loadSound("hop.wav");`],
    [`p.loadSound(\n  './jump'\n);`, `p.loadSound(\n  'hop.wav'\n);`],
    ["new Audio(`/jump.wav?v=2`);", "new Audio(`hop.wav`);"],
    [
      `loadSound(["jump.ogg", "jump.wav"]);`,
      `loadSound(["jump.ogg", "hop.wav"]);`,
    ],
    [`loadSound("jump.wav"); if (`, `loadSound("hop.wav"); if (`],
    [`loadImage("jump");`, `loadImage("jump");`],
  ])("changes %j to %j", ([before, after]) => {
    expect(textAfter(before, "jump.wav", "hop")).toBe(after);
  });

  test("is still what the code loads, whatever its names", () => {
    const name = fc
      .string({ unit: fc.constantFrom(..."ab '\"`$&(.+é"), minLength: 1 })
      .map((it) => `x${it}.wav`);
    fc.assert(
      fc.property(
        name,
        name,
        name,
        fc.constantFrom(..."'\"`"),
        (a, b, c, mark) => {
          let code = codeOf(`loadSound(${mark}x.wav${mark});`, ["x.wav"]);
          for (const typed of [a, b, c])
            ({ code } = renameAsset(code, Object.keys(code.assets)[0], typed));
          expect(factsOf(code).loads).toMatchObject([{ name: c }]);
        },
      ),
    );
  });

  test("names the lines that may work its name out", () => {
    const code = codeOf(
      `loadImage("a.png");\nloadImage("walk" + i + ".png");`,
      ["a.png", "walk1.png"],
    );
    expect(linesToCheck(code, "a.png")).toEqual([]);
    expect(linesToCheck(code, "walk1.png")).toMatchObject([
      { path: SKETCH, line: 2 },
    ]);
  });
});

describe("a file of code that is renamed", () => {
  test("is still imported, and the game still compiles", () => {
    const { code, path } = renameCodeFile(
      STARTER.code,
      "lib/starter.ts",
      "rules",
    );
    expect(path).toBe("lib/rules.ts");
    expect(code.files[code.sketchPath]).toContain('"../../lib/rules"');
    expect(Object.values(code.files).join()).not.toContain("lib/starter");
    expect(Object.keys(compile(code).scripts)).toContain(path);
  });

  test("can be the sketch, and can change its ending or its capitals", () => {
    const old = codeOf(`import "./bird.js";`, [], { "game/bird.js": "" });
    const { code } = renameCodeFile(old, "game/bird.js", "Bird.ts");
    expect(renameCodeFile(code, SKETCH, "main").code).toMatchObject({
      sketchPath: "game/main.js",
      files: { "game/main.js": `import "./Bird";`, "game/Bird.ts": "" },
    });
    expect(() => renameCodeFile(old, SKETCH, "BIRD")).toThrow("already has");
  });

  test("keeps its place in the order that the scripts run in", () => {
    const old = codeOf(SETUP, [], {
      "game/a.js": "var x = 1;",
      "game/b.js": "var x = 2;",
    });
    expect(factsOf(renameCodeFile(old, "game/a.js", "z").code).order).toEqual([
      "game/z.js",
      "game/b.js",
      SKETCH,
    ]);
    expect(renameCodeFile(old, "game/a.js", "aa").code.order).toBeUndefined();
  });
});

describe("undo in one file", () => {
  test.for([
    [renameAsset, "jump.wav", `loadSound("jump");`],
    [renameCodeFile, "game/bird.js", `import "./bird.js";`],
  ])(
    "takes back two renames in all of them, and redo does them again (%#)",
    ([rename, path, text]) => {
      const first = codeOf(text, ["jump.wav"], {
        "game/bird.js": "",
        "game/other.js": text,
      });
      const renames = new Renames();
      let code = first;
      for (const typed of ["second", "third"]) {
        const next = rename(code, path, typed);
        renames.add(path, next.path);
        ({ code, path } = next);
      }
      const last = code;
      expect(renames.follow(last)).toBe(last);

      const withSketchOf = (from, to) =>
        renames.follow({
          ...to,
          files: { ...to.files, [SKETCH]: from.files[SKETCH] },
        });
      const undone = withSketchOf(first, last);
      expect(undone.assets).toEqual(first.assets);
      expect(Object.keys(undone.files)).toEqual(Object.keys(first.files));
      expect(undone.files["game/other.js"]).not.toContain("third");
      expect(withSketchOf(last, undone)).toMatchObject({
        files: last.files,
        assets: last.assets,
      });
    },
  );
});

describe("the lines that load a file", () => {
  test("make a preload, and the next one joins it", () => {
    const assets = ["art/Red Bird.png", "2.wav"];
    const [[, preload]] = linesToLoad(
      assets[0],
      codeOf(`${SETUP} // function preload() {`, assets),
    );
    expect(preload).toBe(`let redBirdPicture;

function preload() {
  redBirdPicture = loadImage("art/Red Bird.png");
}`);
    expect(linesToLoad("2.wav", codeOf(preload + SETUP, assets))).toEqual([
      ["Above preload:", "let my2Sound;"],
      ["In preload:", 'my2Sound = loadSound("2.wav");'],
      ["And then:", "my2Sound.play();"],
    ]);
  });

  test("have p and a type in Star Catch", () => {
    expect(linesToLoad("star.png", STARTER.code)[0][1])
      .toBe(`let starPicture: p5.Image;

p.preload = () => {
  starPicture = p.loadImage("star.png");
};`);
  });

  test("give files with like names a variable each", () => {
    const assets = ["hero/walk.png", "enemy/walk.png", "Walk.jpg", "walk.wav"];
    const code = codeOf("function preload() {}", assets);
    expect(assets.map((it) => linesToLoad(it, code)[0][1])).toEqual(
      ["walkPicture", "walkPicture2", "walkPicture3", "walkSound"].map(
        (it) => `let ${it};`,
      ),
    );
  });
});
