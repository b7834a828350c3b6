import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { firstLatePartOf, GALLERY } from "../../support/project";
import { P5 } from "../bare-page";
import { print, short } from "../report";

export function run() {
  const page = readFileSync(new URL(GALLERY), "utf8");
  const forAGame = page.slice(0, firstLatePartOf(page));
  const size = (text) => short(gzipSync(text).length / 1000);
  print("Size gzipped, kB", [
    ["p5.min.js", size(P5)],
    ["what a game waits for", size(forAGame)],
    ["all of dist/index.html", size(page)],
  ]);
}
