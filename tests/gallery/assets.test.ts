// A game's pictures, sounds and other files: their names, their formats and their keeping.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { zipSync } from "fflate";
import { setMany } from "idb-keyval";
import { describe, expect, test } from "vitest";
import {
  bytesOf,
  explainMissing,
  findAsset,
  sizeOf,
} from "../../gallery/analysis/assets";
import { loadingOf, withNewPath } from "../../gallery/analysis/load-line";
import { compile } from "../../gallery/analysis/program";
import { readAddress } from "../../gallery/store/address/read";
import { Refusal } from "../../gallery/store/address/refusal";
import { assetFromBytes } from "../../gallery/store/new-assets";
import { BLANK_SKETCH } from "../../gallery/store/own-sketch";
import {
  exhibitOf,
  readSavedSketch,
  toRecord,
} from "../../gallery/store/saved-sketch";
import { pathFor, renamed } from "../../gallery/store/browser/asset-paths";
import { openFiles } from "../../gallery/store/open/open-files";
import { STARTER } from "../support/games";
import { png } from "../support/media";
import { storedWorks } from "../support/storage";

fc.configureGlobal({ seed: 2026, numRuns: 200 });

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const open = (files) =>
  openFiles(
    Object.entries(files).map(([name, it]) => new File([it], name)),
    STARTER.code.files,
  );
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, it]) => [path, Buffer.from(it)]),
    ),
    { mtime: "2026-01-01" },
  );
const dataOf = ({ code }) =>
  Object.fromEntries(
    Object.entries(code.assets).map(([path, { data }]) => [path, data]),
  );

test("any bytes come back from a saved file, and are counted right", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      const assets = { "a.png": assetFromBytes(bytes) };
      const text = JSON.stringify(
        toRecord({ ...BLANK_SKETCH, code: { ...BLANK_SKETCH.code, assets } }),
      );
      const asset = readSavedSketch(text, "It").code.assets["a.png"];
      expect([bytesOf(asset.data), sizeOf(asset)]).toEqual([
        bytes,
        bytes.length,
      ]);
    }),
  );
});

describe("a path", () => {
  const PATHS = ["art/my bird.png", "e\u0301.png", "hit.wav"];

  test.for([
    ["./art/my bird.png", 0],
    ["/art//my%20bird.png?v=2", 0],
    ["..\\art\\my bird.png", 0],
    ["é.png", 1],
    ["HIT.wav", -1],
    ["https://a.example/hit.wav", -1],
  ])("%s is read as a web server would", ([asked, index]) => {
    expect(findAsset(asked, PATHS)).toBe(PATHS[index]);
  });

  test("that is like none gets a list of those of its kind", () => {
    expect(explainMissing("boom.mp3", "sound", PATHS)).toBe(
      "There is no file called “boom.mp3”. This game has “hit.wav”. To add a file, drop it on the page.",
    );
  });

  test("that the code already asks for is given to a new file", () => {
    const code = { files: { "sketch.js": "loadImage('./assets/bird.png')" } };
    expect([pathFor("bird.png", code), pathFor("cat.png", code)]).toEqual([
      "assets/bird.png",
      "cat.png",
    ]);
  });

  test.for([
    ["", "cannot be"],
    ["../up", "cannot be"],
    ["b.wav", "kind"],
    ["b", "already has"],
  ])("cannot be renamed to %j", ([typed, cause]) => {
    expect(() => renamed({ "a.png": {}, "b.png": {} }, "a.png", typed)).toThrow(
      cause,
    );
  });
});

describe("the line that loads a file", () => {
  test("makes a preload, and the next one joins it", () => {
    const [blank] = Object.values(BLANK_SKETCH.code.files);
    const { sketch } = loadingOf("art/Red Bird.png", blank, false);
    expect(loadingOf("2.wav", sketch, false).sketch).toBe(`let redBirdPicture;
let my2Sound;

function preload() {
  my2Sound = loadSound("2.wav");
  redBirdPicture = loadImage("art/Red Bird.png");
}

${blank}`);
  });

  test("has p and a type in Star Catch", () => {
    const { files, sketchPath } = STARTER.code;
    const { sketch } = loadingOf("star.png", files[sketchPath], true);
    expect(sketch).toContain(`  let starPicture: p5.Image;

  p.preload = () => {
    starPicture = p.loadImage("star.png");
  };

  p.setup = `);
  });
});

describe("Open", () => {
  test("runs a project's own changed rules, when its files are chosen one by one", async () => {
    const { files, sketchPath } = STARTER.code;
    const rules = files["lib/starter.ts"].replace(
      /BASKET_WIDTH = \d+/,
      "BASKET_WIDTH = 7",
    );
    const { code } = await open({
      "starter.ts": rules,
      "sketch.ts": files[sketchPath],
    });
    expect(compile(code).scripts["lib/starter.ts"].body).toContain("= 7");
    expect(
      Object.keys(code.files).filter((it) => it.includes("starter")),
    ).toEqual(["lib/starter.ts"]);
  });

  test("takes pictures and libraries that are chosen with the code", async () => {
    const opened = await open({
      "sketch.js": "//",
      "a.png": "A",
      "p5.play.js": "B",
      "p5.js": "C",
      "notes.doc": "D",
    });
    expect(dataOf(opened)).toEqual({ "a.png": "QQ==", "p5.play.js": "Qg==" });
    expect(opened.leftOut).toEqual(["notes.doc", "p5.js"]);
  });

  test("refuses a zip that would unpack past the limit, by its list alone", async () => {
    const bytes = zip({
      "sketch.js": "//",
      "big.wav": new Uint8Array(60 * 2 ** 20),
    });
    bytes.fill(255, 200, 1000); // unpacking would now fail, with another message
    await expect(open({ "Game.zip": bytes })).rejects.toThrow(
      "“Game” has 60.1 MB of files, and the limit is 50 MB.",
    );
  });

  test("leaves out a file of a zip that is outside its folder", async () => {
    const { code, leftOut } = await open({
      "a.zip": zip({ "sketch.js": "//", "c:/b.png": "x", "../a.png": "x" }),
    });
    expect([code.assets, leftOut]).toEqual([undefined, ["c:/b.png", "../a.png"]]);
  });

  test("gives a sketch or a message for a zip that was changed anywhere", () => {
    const whole = zip({
      "g/sketch.js": "function setup() {}",
      "g/art/a.png": png(3, 3, [1, 2, 3]),
    });
    return fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), (at, byte) =>
        open({ "g.zip": whole.with(at, byte) }).then(
          (sketch) => !!readSavedSketch(JSON.stringify(toRecord(sketch)), "It"),
          (error) => error instanceof Refusal,
        ),
      ),
    );
  });
});

// People have files, stored work and links like these. Add to them, but never change them.
describe("the formats with files", () => {
  const SAVED = fixture("saved-v2.arcade.json");
  const { files, assets, buttons, order } = JSON.parse(SAVED);
  function expectWhole(sketch) {
    expect(sketch.code).toMatchObject({ files, buttons, order });
    expect(dataOf(sketch)).toEqual(assets);
  }

  test("a saved file of version 2 opens whole", async () => {
    expectWhole(await open({ "a.json": SAVED }));
  });

  test("stored work of version 2 opens whole, with its high score", async () => {
    const stored = JSON.parse(fixture("storage-v2.json"));
    Object.assign(localStorage, stored.localStorage);
    await setMany(Object.entries(stored.indexedDB));
    const [work] = await storedWorks();
    expectWhole(work);
    expect(work.items).toEqual([["best", "3"]]);
  });

  test("links of version 3 open whole", () => {
    const [moment, toPlay] = fixture("links-with-files-v3.txt")
      .trim()
      .split("\n")
      .map((link) => readAddress(link, [STARTER]));
    for (const { sent } of [moment, toPlay]) expectWhole(sent);
    expect([moment.isToPlay, toPlay.isToPlay]).toEqual([false, true]);
    const { items, log } = moment.opening.bookmark.recording;
    expect(items).toEqual([["best", "3"]]);
    expect(log.map(({ kind }) => kind)).toEqual([
      "push",
      "set",
      "free",
      "down",
    ]);
  });

  test("a saved file that was changed anywhere gives a sketch or a message", () => {
    fc.assert(
      fc.property(
        fc.nat(SAVED.length),
        fc.nat(6),
        fc.string(),
        (at, length, text) => {
          try {
            const { code } = readSavedSketch(
              SAVED.slice(0, at) + text + SAVED.slice(at + length),
              "It",
            );
            return Object.values(code.assets ?? {}).every(({ data }) =>
              bytesOf(data),
            );
          } catch (error) {
            return error instanceof Refusal;
          }
        },
      ),
      { numRuns: 1000 },
    );
  });
});

test("a new name replaces the old one only where that stands alone in quotes", () => {
  expect(
    withNewPath(
      `f("a.png", './a.png', "ba.png"); // a.png`,
      "a.png",
      "Jo's $&.png",
    ),
  ).toBe(`f("Jo's $&.png", 'Jo\\'s $&.png', "ba.png"); // a.png`);
});
