// npm run bench [-- size start frames keys idle back heap]
// docs/performance.md gives the method.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/find-browser";
import { GAME_LIST } from "../support/games";
import { GALLERY, removeFolder, scratchFolder } from "../support/project";
import { P5, writeBaselines } from "./baselines";
import * as measure from "./measures";
import { installProbe } from "./probe";

const browser = await chromium.launch(chromiumOptions());
const folder = scratchFolder();

/** Takes one sample in a new page, with nothing cached. */
async function sample(take, slowdown = 1) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
  });
  // tsx wraps named functions in this helper, which the page does not have.
  await context.addInitScript("window.__name = (it) => it");
  await context.addInitScript(installProbe);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  try {
    return await take(page);
  } finally {
    await context.close();
  }
}

/** Samples each in turn, round after round, so that noise falls on all alike. */
async function inTurns(rounds, slowdown, takers) {
  const samples = Object.fromEntries(
    Object.keys(takers).map((name) => [name, []]),
  );
  for (let round = 0; round < rounds; round++) {
    for (const name in takers)
      samples[name].push(await sample(takers[name], slowdown));
  }
  return samples;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const short = (value) => String(Number(value.toPrecision(3)));
const spread = (values) =>
  `${short(median(values))} (${short(Math.min(...values))}–${short(Math.max(...values))})`;
const verdict = (isMet, goal) => `${isMet ? "met" : "MISSED"}: ${goal}`;

function print(title, rows) {
  console.log(`\n${title}`);
  for (const row of rows)
    console.log(
      `  ${row
        .map((cell) => String(cell).padEnd(24))
        .join("")
        .trimEnd()}`,
    );
}

/** Prints samples with their ratios to the two baselines. */
function compare(title, samples, judge) {
  const rows = Object.entries(samples).map(([name, values]) => {
    const [toP5, toCanvas] = [samples["bare p5"], samples.Canvas2D].map(
      (base) => median(values) / median(base),
    );
    if (name in BASELINES) return [name, spread(values)];
    return [
      name,
      spread(values),
      `${toP5.toFixed(2)} × p5`,
      `${toCanvas.toFixed(2)} × Canvas2D`,
      judge(toP5),
    ];
  });
  print(title, rows);
}

const mapValues = (record, change) =>
  Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, change(value)]),
  );

const size = await sample(async (page) => {
  await measure.firstFrame(page, measure.HUNDRED_ROCKS);
  return page.locator("canvas").evaluate((canvas) => ({
    density: canvas.width / 800,
    cssWidth: canvas.clientWidth,
  }));
});
const pages = writeBaselines(folder, size);
const BASELINES = { "bare p5": pages.p5, Canvas2D: pages.canvas };
const SPEEDS = { "full speed": 1, "CPU slowed 4 times": 4 };

const PARTS = {
  size() {
    const [ours, p5] = [readFileSync(fileURLToPath(GALLERY)), P5].map(
      (text) => gzipSync(text).length / 1000,
    );
    print("Size gzipped, kB", [
      ["p5.min.js", short(p5)],
      [
        "dist/index.html",
        short(ours),
        `${(ours / p5).toFixed(2)} × p5`,
        verdict(ours / p5 <= 1.35, "≤ 1.35"),
      ],
    ]);
  },

  async start() {
    const games = Object.fromEntries(
      GAME_LIST.map(({ name }) => [name, `${GALLERY}#game=${name}`]),
    );
    const takers = mapValues(
      { ...BASELINES, ...games },
      (address) => (page) => measure.firstFrame(page, address),
    );
    for (const [speed, slowdown] of Object.entries(SPEEDS)) {
      compare(
        `First frame, ms, ${speed}`,
        await inTurns(11, slowdown, takers),
        (ratio) => verdict(ratio <= 1.25, "≤ 1.25"),
      );
    }
  },

  async frames() {
    const takers = {
      ...mapValues(
        BASELINES,
        (address) => (page) => measure.frameRate(page, address),
      ),
      "100 rocks, Variables": (page) =>
        measure.frameRate(page, measure.HUNDRED_ROCKS, "Variables"),
      "Mr. T, Harvard Avenue": (page) =>
        measure.frameRate(page, measure.atStop(6)),
    };
    for (const [speed, slowdown] of Object.entries(SPEEDS)) {
      compare(
        `Frames a second, ${speed}`,
        await inTurns(5, slowdown, takers),
        (ratio) => verdict(ratio >= 0.95, "≥ 0.95"),
      );
    }
  },

  async keys() {
    const rows = [];
    for (const [speed, slowdown] of Object.entries(SPEEDS)) {
      const most = await sample(measure.framesToShowKey, slowdown);
      rows.push([speed, most, verdict(most === 1, "1")]);
    }
    print("Drawn frames from a key press to its effect, worst of 20", rows);
  },

  async idle() {
    const rows = [];
    const views = {
      "the cards": GALLERY,
      "a pause": measure.HUNDRED_ROCKS,
      "Drats at rest": `${GALLERY}#game=drats`,
    };
    for (const [name, address] of Object.entries(views)) {
      const count = await sample((page) => measure.idleFrames(page, address));
      rows.push([name, count, verdict(count === 0, "0")]);
    }
    print("Frames in a second while nothing changes", rows);
  },

  async back() {
    const takers = mapValues(
      { tenth: measure.longRun(6), hour: measure.longRun(60) },
      (address) => (page) => measure.backMs(page, address),
    );
    for (const [speed, slowdown] of Object.entries(SPEEDS)) {
      const { tenth, hour } = await inTurns(5, slowdown, takers);
      const [times, growth] = [
        3600000 / median(hour),
        median(hour) / median(tenth),
      ];
      print(`Back one step, ms, ${speed}`, [
        [
          "after an hour",
          spread(hour),
          `${short(times)} × real time`,
          verdict(times >= 50000, "≥ 50,000"),
        ],
        [
          "after six minutes",
          spread(tenth),
          `the hour is ${growth.toFixed(1)} ×`,
          verdict(growth <= 12, "≤ 12"),
        ],
      ]);
    }
  },

  async heap() {
    const growth = {
      "200 switches": await sample(measure.heapAfterSwitches),
      "eight hours of play": await sample(measure.heapAfterEightHours),
    };
    print(
      "Growth of the heap, MB",
      Object.entries(growth).map(([name, mb]) => [
        name,
        short(mb),
        verdict(mb < 2, "< 2"),
      ]),
    );
  },
};

try {
  console.log(
    `Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`,
  );
  console.log(
    "Each figure is a median, with the least and the most in brackets.",
  );
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    if (!(name in PARTS))
      throw new Error(
        `There is no part "${name}". The parts are: ${Object.keys(PARTS).join(", ")}.`,
      );
    await PARTS[name]();
  }
} finally {
  await browser.close();
  removeFolder(folder);
}
