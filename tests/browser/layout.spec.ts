// The game page, in whatever room it is given.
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

/** Runs in the page: all that is wrong with the layout, in words. */
async function faults() {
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

for (const [address, panels, hasTouch] of [
  ["drats&seed=period3", ["Variables"], false],
  ["rock-dodge&scenario=two-leave", ["Source"], true],
  ["mr-t&scenario=no-drag", ["Set up"], false],
  ["mr-t&seed=period3", [], true],
]) {
  test.describe(`${address} with ${panels[0] ?? "no panel"}`, () => {
    test.use({ hasTouch });

    test("has the game and its keys in sight at every size", async ({
      arcade,
      page,
    }) => {
      await arcade.open(`#game=${address}`, { realTime: true });
      await arcade.pause();
      for (const name of panels) await arcade.panel(name);
      await expect(page.locator("#choices")).toBeVisible();
      const found = [];
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        for (const fault of await page.evaluate(faults))
          found.push(`${width} × ${height}: ${fault}`);
      }
      expect(found).toEqual([]);
    });
  });
}

test("after Reload on a scrolled page, the game is in sight", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats", { realTime: true });
  await arcade.click("Take home");
  await expect(arcade.screen).not.toBeInViewport({ ratio: 0.9 });
  await page.reload();
  await expect(arcade.status).toContainText("Dice blank");
  expect(await page.evaluate(faults)).toEqual([]);
});

test("Present at 1024 × 768 makes nothing smaller, and nothing jumps or is covered", async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await arcade.open("#game=drats&rolls=5,8,5,11", { realTime: true });
  await arcade.panel("Variables");
  const sizes = () =>
    page
      .locator("#screen, #status, #keys button, #pause, td")
      .evaluateAll((all) =>
        all.map((it) =>
          it.id === "screen"
            ? it.clientWidth
            : parseFloat(getComputedStyle(it).fontSize),
        ),
      );
  const before = await sizes();
  await arcade.press("f");
  expect(await page.evaluate(faults)).toEqual([]);
  for (const [index, size] of (await sizes()).entries())
    expect(size).toBeGreaterThanOrEqual(before[index]);

  const boxes = () =>
    Promise.all(
      [arcade.screen, arcade.button("Roll")].map((it) => it.boundingBox()),
    );
  const places = await boxes();
  for (let roll = 0; roll < 4; roll++) {
    await arcade.press("Space");
    expect(await boxes()).toEqual(places);
    expect(
      await arcade.status.evaluate((it) => it.scrollHeight - it.clientHeight),
    ).toBeLessThan(3);
  }

  await arcade.copy();
  const notice = await page.locator("#notice").boundingBox();
  for (const button of await page.locator("#page button:visible").all()) {
    const { x, y, width, height } = await button.boundingBox();
    const isApart =
      x > notice.x + notice.width ||
      x + width < notice.x ||
      y > notice.y + notice.height ||
      y + height < notice.y;
    expect(isApart, await button.textContent()).toBe(true);
  }
});
