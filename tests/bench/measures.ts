// Each measure takes a new page, and gives one sample.
import { writeLink } from "../../gallery/address/write";
import { choicesFor } from "../../gallery/run/plan";
import { installDisplay } from "../support/display";
import { GAME_LIST } from "../support/games";
import { GALLERY } from "../support/project";

const [, ROCK_DODGE, MR_T] = GAME_LIST;
const MINUTE = 3600;

function link(game, settings, steps, log = []) {
  return writeLink(GALLERY, game, {
    choices: choicesFor(game.card, { seed: "bench", settings }),
    log,
    steps,
  });
}

/** The array is full, and its rocks are spread down the screen. */
export const HUNDRED_ROCKS = link(ROCK_DODGE, { rockWait: 0, lives: 99 }, 400);

/** The train comes into a stop, and coasts through it at a crawl. */
export function atStop(stop) {
  const settings = { drag: 0, thrustSpeed: 1, thrustMax: 1 };
  return link(MR_T, settings, Math.max(2, stop * 701 - 150), [
    { kind: "down", key: "ArrowUp", step: 0 },
  ]);
}

/** Two key presses a second, and a new game well before the 99 lives run out. */
export function longRun(minutes) {
  const log = [];
  for (let step = 0; step < minutes * MINUTE; step += 30) {
    let key = step % 60 === 0 ? "ArrowLeft" : "ArrowRight";
    if (step % (6 * MINUTE) === 0) key = "r";
    log.push({ kind: "down", key, step }, { kind: "up", key, step: step + 12 });
  }
  return link(ROCK_DODGE, { lives: 99 }, minutes * MINUTE, log);
}

async function open(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => window.probe.firstFrameMs, null, {
    polling: 100,
  });
}

const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).click();

/** What the probe counts over a stretch of real time. */
function watch(page, ms) {
  return page.evaluate(async (ms) => {
    const [before, start] = [{ ...window.probe }, performance.now()];
    await new Promise((resolve) => setTimeout(resolve, ms));
    const counts = Object.keys(before).map((name) => [
      name,
      window.probe[name] - before[name],
    ]);
    return {
      ...Object.fromEntries(counts),
      seconds: (performance.now() - start) / 1000,
    };
  }, ms);
}

async function checkStillPlaying(page) {
  const status = await page.getByRole("status").textContent();
  if (/over|end of/.test(status))
    throw new Error(`The game ended while it was measured: ${status}`);
}

export async function firstFrame(page, address) {
  await open(page, address);
  return page.evaluate(() => window.probe.firstFrameMs);
}

export async function frameRate(page, address, panel) {
  const isGallery = address.startsWith(GALLERY);
  await open(page, address);
  if (panel) await press(page, panel);
  if (isGallery) await page.keyboard.press("p");
  await watch(page, 2000); // let the script be compiled
  const { frames, seconds } = await watch(page, 2500);
  if (isGallery) await checkStillPlaying(page);
  return frames / seconds;
}

/** The most frames that were drawn from a key press to the player's move. */
export async function framesToShowKey(page) {
  await open(page, `${GALLERY}#game=rock-dodge&lives=99`);
  await page.evaluate(() => {
    const { ellipse } = CanvasRenderingContext2D.prototype;
    let [lastX, pressedAt] = [400, undefined];
    window.waits = [];
    addEventListener("keydown", () => (pressedAt = window.probe.frames), true);
    CanvasRenderingContext2D.prototype.ellipse = function (
      x,
      y,
      radius,
      ...rest
    ) {
      if (y === 550 && radius === 20 && x !== lastX) {
        if (pressedAt !== undefined)
          window.waits.push(window.probe.frames + 1 - pressedAt);
        [lastX, pressedAt] = [x, undefined];
      }
      ellipse.call(this, x, y, radius, ...rest);
    };
  });
  for (let i = 0; i < 20; i++) {
    await page.keyboard.press("ArrowLeft");
    await page.waitForFunction((count) => window.waits.length > count, i, {
      polling: 50,
    });
  }
  return page.evaluate(() => Math.max(...window.waits));
}

/** Frames drawn, or so much as asked for, in a second when nothing changes. */
export async function idleFrames(page, address) {
  await open(page, address);
  await watch(page, 300);
  const { resets, callbacks } = await watch(page, 1000);
  return resets + callbacks;
}

/** The time of one click on Back, with its drawing, as the mean of five. */
export async function backMs(page, address) {
  await open(page, address);
  await checkStillPlaying(page);
  return page.evaluate(() => {
    const start = performance.now();
    for (let i = 0; i < 5; i++) document.getElementById("back").click();
    return (performance.now() - start) / 5;
  });
}

async function heapGrowthMb(page, action) {
  const devtools = await page.context().newCDPSession(page);
  async function heap() {
    for (let i = 0; i < 3; i++)
      await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
  }
  const before = await heap();
  await action();
  return (await heap()) - before;
}

export async function heapAfterSwitches(page) {
  const switchGames = (times) =>
    page.evaluate(
      async ([times, games]) => {
        for (let i = 0; i < times; i++) {
          location.hash = `game=${games[i % games.length]}`;
          await new Promise(requestAnimationFrame);
        }
      },
      [times, GAME_LIST.map(({ name }) => name)],
    );
  await open(page, GALLERY);
  await switchGames(3);
  return heapGrowthMb(page, () => switchGames(200));
}

/** Every update is played, six to a drawn frame, with few keys for the log. */
export async function heapAfterEightHours(page) {
  await page.addInitScript(installDisplay);
  await page.goto(`${GALLERY}#game=rock-dodge&seed=bench&lives=99`);
  await press(page, "Variables");
  async function playSixMinutes() {
    for (const key of ["r", "ArrowLeft", "ArrowRight"])
      await page.keyboard.press(key);
    await page.evaluate(() =>
      window.display.run(360, 10).then(() => window.display.texts.clear()),
    );
    await checkStillPlaying(page);
  }
  await page.evaluate(() => window.display.run(10, 10));
  return heapGrowthMb(page, async () => {
    for (let i = 0; i < 80; i++) await playSixMinutes();
  });
}
