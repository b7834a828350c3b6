// The game page, in whatever room it is given.
import { expect, test } from "../support/arcade";
import { quickCases } from "../sweeps/cases";
import { faults, testLayouts } from "../sweeps/layouts";

testLayouts(quickCases);

test("after Reload on a scrolled page, the game is in sight", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats", { realTime: true });
  await page.locator("footer summary").click();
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
      .locator("#screen, #keys button, #pause, td")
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
