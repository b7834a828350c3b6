// What 20 MB of pictures and sounds add to an edit, and to Back.
import { asUploads, png, wav } from "../../support/media";
import { GALLERY } from "../../support/project";
import { timeEdits } from "../edits";
import { checkStillPlaying, inTurns, sample } from "../lab";
import { atMost, median, print, short, spread } from "../report";
import { rewinder } from "../rewind";

const ROUNDS = 3;
const BACKS = 6;
const STEPS = 300;

/** Noise does not compress, so each of these is 1 MB. */
const FILES = Object.fromEntries(
  Array.from({ length: 10 }).flatMap((_, i) => [
    [`${i}.png`, png(592, 592)],
    [`${i}.wav`, wav(24, 44100)],
  ]),
);

/** It loads every file, and draws the same with them as without. */
const sketch = (count) => `let pictures = [], sounds = [];
function preload() {
  for (let i = 0; i < ${count}; i++) {
    pictures.push(loadImage(i + ".png"));
    sounds.push(loadSound(i + ".wav"));
  }
}
function setup() { createCanvas(800, 500); }
function draw() {
  background("skyblue");
  for (let i = 0; i < 10; i++) circle((frameCount * i) % 800, 50 * i, 40);
  if (frameCount === ${STEPS}) noLoop();
}
`;

const costs = (files) => () =>
  sample(GALLERY, async (page) => {
    const text = sketch(Object.keys(files).length / 2);
    await page
      .getByLabel("Open", { exact: true })
      .setInputFiles(asUploads({ "sketch.js": text, ...files }));
    await page
      .getByText(`step ${STEPS} of ${STEPS}`)
      .waitFor({ timeout: 120_000 });
    const edits = await timeEdits(
      page,
      "sketches/my-sketch/sketch.js",
      "const",
    );
    const back = await rewinder(page);
    const backs = [];
    while (backs.length < BACKS) backs.push(await back());
    await checkStillPlaying(page);
    return { edits, backs };
  });

export async function run() {
  const { none, many } = await inTurns(ROUNDS, {
    none: costs({}),
    many: costs(FILES),
  });
  const megabytes = Buffer.concat(Object.values(FILES)).length / 2 ** 20;
  print(
    `With no files and with ${short(megabytes)} MB, ms`,
    ["edits", "backs"].map((name) => {
      const [bare, laden] = [none, many].map((all) =>
        all.flatMap((it) => it[name]),
      );
      const ratio = median(laden) / median(bare);
      return [
        name,
        spread(bare),
        spread(laden),
        `${short(ratio)} ×`,
        atMost(ratio, 1.5),
      ];
    }),
  );
}
