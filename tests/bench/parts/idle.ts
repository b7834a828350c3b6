// Frames that are painted, or so much as asked for, while nothing changes.
import { setTimeout as sleep } from "node:timers/promises";
import { GALLERY } from "../../support/project";
import { sample, sketchFrame } from "../lab";
import { link, ROCK_DODGE } from "../links";
import { print, verdict } from "../report";

async function framesInASecond(page) {
  async function count() {
    let sum = 0;
    for (const frame of page.frames())
      sum += await frame.evaluate(
        () => window.probe.frames + window.probe.requests,
      );
    return sum;
  }
  await sleep(500);
  const before = await count();
  await sleep(1000);
  return (await count()) - before;
}

const allCovers = (page) => page.locator(".card:last-child img").waitFor();
const atRest = (page) => sketchFrame(page).then(() => page.keyboard.press("q"));

export async function run() {
  const views = [
    ["the cards", GALLERY, allCovers],
    [
      "a pause",
      link(ROCK_DODGE, { steps: 400, panels: ["Variables"] }),
      sketchFrame,
    ],
    ["Drats between rolls", `${GALLERY}#game=drats`, sketchFrame],
    ["Rock Dodge after its end", `${GALLERY}#game=rock-dodge`, atRest],
    ["Mr. T at rest", `${GALLERY}#game=mr-t`, sketchFrame],
  ];
  const rows = [];
  for (const [name, address, settle] of views) {
    const count = await sample(address, (page) =>
      settle(page).then(() => framesInASecond(page)),
    );
    rows.push([name, count, verdict(count === 0, "0")]);
  }
  print("Frames in a second while nothing changes", rows);
}
