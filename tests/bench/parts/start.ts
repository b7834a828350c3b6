// From the start of navigation to a game's first frame.
import { setTimeout as sleep } from "node:timers/promises";
import { EXHIBITS } from "../../support/games";
import { GALLERY } from "../../support/project";
import { barePage, canvasSize } from "../bare-page";
import { inTurns, sample, WINDOW } from "../lab";
import { launchPlain } from "../plain-browser";
import { probeScript } from "../probe";
import { atMost, median, print, short, spread } from "../report";

const ROUNDS = 9;

/** Runs in the page and in its frame. */
function awaitFirstFrame() {
  window.probe.onFrame = (time) => top.postMessage(time, "*");
  if (window !== top) return;
  window.firstFrame = new Promise((resolve) =>
    addEventListener("message", ({ data }) => {
      if (typeof data === "number") resolve(data - performance.timeOrigin);
    }),
  );
}

/** Each sample has a new tab, and so new processes, with nothing compiled. */
export async function firstFrame({ send }, url) {
  const { targetId } = await send("Target.createTarget", {
    url: "about:blank",
  });
  const { sessionId } = await send("Target.attachToTarget", {
    targetId,
    flatten: true,
  });
  const tell = (method, params) => send(method, params, sessionId);
  await tell("Page.enable");
  await tell("Emulation.setDeviceMetricsOverride", {
    ...WINDOW,
    deviceScaleFactor: 1,
    mobile: false,
  });
  await tell("Page.addScriptToEvaluateOnNewDocument", {
    source: probeScript(`(${awaitFirstFrame})()`),
  });
  await sleep(500); // for the last tab to go, and this one to settle
  await tell("Page.navigate", { url });
  const { result } = await tell("Runtime.evaluate", {
    expression: "firstFrame",
    awaitPromise: true,
  });
  await send("Target.closeTarget", { targetId });
  return result.value;
}

export async function run() {
  const browser = launchPlain();
  try {
    const takers = {};
    for (const exhibit of EXHIBITS) {
      const address = `${GALLERY}#game=${exhibit.name}`;
      const bare = await barePage(exhibit, await sample(address, canvasSize));
      takers[`${exhibit.name} alone`] = () => firstFrame(browser, bare);
      takers[exhibit.name] = () => firstFrame(browser, address);
    }
    const times = await inTurns(ROUNDS, takers);
    const rows = EXHIBITS.flatMap(({ name }) => {
      const [alone, ours] = [times[`${name} alone`], times[name]];
      const ratio = median(ours) / median(alone);
      return [
        [`${name}, alone`, spread(alone)],
        [
          "  in the gallery",
          spread(ours),
          `${short(ratio)} ×`,
          atMost(ratio, 1.5),
        ],
      ];
    });
    print("First frame, ms", rows);
  } finally {
    await browser.close();
  }
}
