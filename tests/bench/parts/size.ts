import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GALLERY } from "../../support/project";
import { P5 } from "../bare-page";
import { atMost, print, short } from "../report";

export function run() {
  const [ours, p5] = [readFileSync(new URL(GALLERY)), P5].map(
    (text) => gzipSync(text).length / 1000,
  );
  const ratio = ours / p5;
  print("Size gzipped, kB", [
    ["p5.min.js", short(p5)],
    ["dist/index.html", short(ours), `${short(ratio)} ×`, atMost(ratio, 2.5)],
  ]);
}
