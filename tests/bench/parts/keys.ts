// Frames of the display, from a key press to the one that shows the player moved.
import { setTimeout as sleep } from "node:timers/promises";
import { GALLERY } from "../../support/project";
import { checkStillPlaying, sample, sketchFrame } from "../lab";
import { atMost, print, spread } from "../report";

const PRESSES = 30;

/** Runs in the sketch's frame, and notes where the player is in every frame. */
function watchPlayer() {
  const { ellipse } = CanvasRenderingContext2D.prototype;
  let playerX;
  CanvasRenderingContext2D.prototype.ellipse = function (
    x,
    y,
    radius,
    ...rest
  ) {
    if (y === 550 && radius === 20) playerX = x;
    ellipse.call(this, x, y, radius, ...rest);
  };
  window.probe.seen = [];
  (function look(time) {
    window.probe.seen.push({ time: performance.timeOrigin + time, playerX });
    requestAnimationFrame(look);
  })(0);
}

async function measure(page) {
  const frame = await sketchFrame(page);
  await frame.evaluate(watchPlayer);
  await page.evaluate(() => {
    window.presses = [];
    const note = ({ timeStamp }) =>
      window.presses.push(performance.timeOrigin + timeStamp);
    addEventListener("keydown", note, true);
  });
  await sleep(1000);
  for (let i = 0; i < PRESSES; i++) {
    await page.keyboard.press(i % 2 ? "ArrowLeft" : "ArrowRight");
    await sleep(200 + i); // so that presses fall at every point of a frame
  }
  await checkStillPlaying(page);

  const seen = await frame.evaluate(() => window.probe.seen);
  return (await page.evaluate(() => window.presses)).map((pressed) => {
    const next = seen.findIndex(({ time }) => time > pressed);
    const before = seen[next - 2].playerX;
    const moved = seen.findIndex(
      (it, i) => i >= next - 1 && it.playerX !== before,
    );
    if (moved < 0) throw new Error("A key press never moved the player.");
    return {
      frames: Math.max(1, moved - next + 1),
      ms: seen[moved].time - pressed,
    };
  });
}

export async function run() {
  const waits = await sample(`${GALLERY}#game=rock-dodge&lives=99`, measure);
  const frames = waits.map((it) => it.frames);
  print(`From a key press to the frame that shows it, of ${PRESSES}`, [
    ["frames", spread(frames), atMost(Math.max(...frames), 2)],
    ["ms", spread(waits.map((it) => it.ms))],
  ]);
}
