// Frames of the display, from a typed key to the one that shows it, while the compiler works.
import { setTimeout as sleep } from "node:timers/promises";
import { GALLERY } from "../../support/project";
import { sample, slowDown } from "../lab";
import { atMost, print, short, spread } from "../report";

const FRAME_MS = 1000 / 60;
/** A hundred keys. The wait after each line sets off the compiler, a replay and the checks. */
const LINES = Array.from({ length: 5 }, (_, i) => `let total${i} = x + y;\n`);
const KEY_MS = 150;
const THINK_MS = 450;

/** Runs in the page. A task that is queued in a frame's callback runs after its paint. */
function watchKeys() {
  window.waits = [];
  const note = ({ timeStamp }) =>
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () =>
          window.waits.push(performance.now() - timeStamp);
        port2.postMessage("");
      });
    }).observe(document.querySelector(".cm-content"), {
      subtree: true,
      childList: true,
      characterData: true,
    });
  addEventListener("keydown", note, true);
}

async function measure(page) {
  await page.getByRole("button", { name: "Write next" }).click();
  await page
    .locator('.problems ul[aria-busy="false"]')
    .waitFor({ state: "attached" });
  await page.evaluate(watchKeys);
  await slowDown(page, 4);
  const presses = [];
  for (const line of LINES) {
    for (const key of line) {
      // A typist does not wait for the page.
      presses.push(page.keyboard.type(key));
      await sleep(KEY_MS);
    }
    await sleep(THINK_MS);
  }
  await Promise.all(presses);
  await page.waitForFunction(
    (count) => window.waits.length === count,
    presses.length,
  );
  return page.evaluate(() => window.waits);
}

export async function run() {
  const waits = await sample(`${GALLERY}#game=drats&exercise`, measure);
  const frames = waits
    .map((ms) => Math.ceil(ms / FRAME_MS))
    .sort((a, b) => a - b);
  const most = frames[Math.ceil(frames.length * 0.95) - 1];
  print(
    `From a typed key to the screen, CPU slowed 4 times, of ${waits.length}`,
    [
      ["ms", spread(waits)],
      ["frames", spread(frames)],
      ["frames, for 95 keys in 100", short(most), atMost(most, 3)],
    ],
  );
}
