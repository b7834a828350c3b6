import { expect, test } from "../support/arcade";

const WIDTHS = [320, 360, 412, 640, 768, 800, 861, 891, 921, 1024, 1366, 2560];
const HEIGHTS = [480, 600, 768, 1024, 1440];
const SIZES = [
  ...WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height])),
  [640, 360],
  [853, 533],
  [911, 512],
  [1920, 1080],
];
const QUICK_SIZES = ["320,480", "640,360", "768,1024", "1366,768"];

/** Runs in the page: all that is wrong with the layout, in words. */
export async function faults() {
  const frame = () => new Promise(requestAnimationFrame);
  await frame().then(frame);
  const found = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  for (const it of all(
    "#screen, #title, #keys button, .time-bar button, .top-bar button",
  )) {
    const name = it.id || it.textContent;
    const { left, top, right, bottom } = it.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5)
      found.push(`${name} is out of sight`);
    for (const y of [top + 3, bottom - 3]) {
      if (!it.contains(document.elementFromPoint((left + right) / 2, y)))
        found.push(`${name} is covered`);
    }
    if (it.scrollWidth > it.clientWidth + 1) found.push(`${name} is cut`);
  }
  const { width, height } = all("#screen")[0].getBoundingClientRect();
  if (Math.min(width, height) < 60) found.push("the game is tiny");
  if (all(".panels").some((it) => it.clientHeight < 100))
    found.push("the panel is tiny");
  if (document.documentElement.scrollWidth > innerWidth)
    found.push("the page scrolls sideways");
  return found;
}

export function testLayouts(choose) {
  const sizes = choose(SIZES, (size) => QUICK_SIZES.includes(size.join()));
  for (const [address, panels, hasTouch] of [
    ["drats&seed=period3", ["Variables"], false],
    ["rock-dodge&scenario=two-leave", ["Source"], true],
    ["mr-t&scenario=no-drag", ["Set up"], false],
    ["mr-t&seed=period3", [], true],
  ]) {
    test.describe(`${address} with ${panels[0] ?? "no panel"}`, () => {
      test.use({ hasTouch });

      test(`has the game and its keys in sight at ${sizes.length} sizes`, async ({
        arcade,
        page,
      }) => {
        await arcade.open(`#game=${address}`, { realTime: true });
        await arcade.pause();
        for (const name of panels) await arcade.panel(name);
        await expect(page.locator("#choices")).toBeVisible();
        const found = [];
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          for (const fault of await page.evaluate(faults))
            found.push(`${width} × ${height}: ${fault}`);
        }
        expect(found).toEqual([]);
      });
    });
  }
}
