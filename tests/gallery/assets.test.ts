// A game's pictures, sounds and other files: their names, their formats and their keeping.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { openDB } from "idb";
import { setMany } from "idb-keyval";
import { describe, expect, test } from "vitest";
import {
  bytesOf,
  explainMissing,
  findAsset,
  sizeOf,
} from "../../gallery/analysis/assets";
import { readAddress } from "../../gallery/store/address/read";
import { UserError } from "../../gallery/store/user-error";
import { assetFromBytes } from "../../gallery/store/new-assets";
import { BLANK_SKETCH } from "../../gallery/store/own-sketch";
import { readSavedSketch, toRecord } from "../../gallery/store/saved-sketch";
import { openFiles } from "../../gallery/store/open/open-files";
import { STARTER } from "../support/games";
import { storedWorks } from "../support/storage";

fc.configureGlobal({ seed: 2026, numRuns: 200 });

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const open = (files) =>
  openFiles(
    Object.entries(files).map(([name, it]) => new File([it], name)),
    STARTER.code.files,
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

  test.for([
    ["a.json", "saved-v3.arcade.json"],
    ["a.html", "download-v3.html.txt"],
  ])("a record of version 3 opens whole, as %s", async ([name, path]) => {
    const opened = await open({ [name]: fixture(path) });
    expectWhole(opened);
    expect(opened.student).toBe("Zoë");
  });

  test("stored work of version 3 opens whole, with its high score", async () => {
    const stored = JSON.parse(fixture("storage-v3.json"));
    expect(await storedWorks()).toEqual([]);
    const database = await openDB("sketch-arcade");
    await database.put("works", stored.works[0]);
    for (const [id, data] of Object.entries(stored.files))
      await database.put("files", data, id);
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
            return error instanceof UserError;
          }
        },
      ),
      { numRuns: 1000 },
    );
  });
});
