import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/arcade";
import { ROOT } from "../support/project";
import { quickCases } from "../sweeps/cases";
import { testSourceFiles } from "../sweeps/source-files";

test("Variables marks just what the last step changed, also after Back @quick", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&rolls=5,6,4");
  await arcade.panel("Variables");
  const marked = page
    .getByRole("table", { name: "Variables" })
    .locator("tr:has(.changed) th");
  await expect(marked).toHaveCount(0);
  await arcade.press("Space", 2);
  await expect(marked).toHaveText(["score", "rightDie.value", "turns.length"]);
  await arcade.press("b");
  await expect(marked).toHaveText([
    "target",
    "leftDie.value",
    "rightDie.value",
    "turns.length",
  ]);
});

test("Variables follows a game that is playing", async ({ arcade, page }) => {
  await arcade.open("#game=rock-dodge&seed=life34");
  await arcade.panel("Variables");
  await arcade.play(1.5);
  await expect(
    page.getByRole("table", { name: "rocks" }).getByRole("row"),
  ).toHaveText([/index.*x.*y.*size.*speed/, /^0/]);
});

test("a long array grows as it is scrolled in play, and is whole in a pause", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge&scenario=full-array");
  await arcade.panel("Variables");
  const rows = page.getByRole("table", { name: "rocks" }).locator("tbody tr");
  await expect(rows).toHaveCount(100);
  await arcade.click("Play");
  await arcade.play(1 / 60);
  const atFirst = await rows.count();
  await expect(rows.last()).not.toBeInViewport();
  await rows.last().scrollIntoViewIfNeeded();
  await arcade.play(0.3);
  expect(await rows.count()).toBeGreaterThan(atFirst);
  await arcade.pause();
  await expect(rows).toHaveCount(100);
});

testSourceFiles(quickCases);

test("Source jumps to every method of the Drats assignment", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats", { realTime: true });
  await arcade.panel("Source");
  for (const name of [
    "Die.display",
    "Die.roll",
    "Die.reset",
    "restart",
    "updateScore",
    "keyPressed",
    "setup",
    "draw",
  ]) {
    await arcade.click(`${name}()`);
    await expect(page.locator(".here")).toContainText(name.replace("Die.", ""));
    await expect(page.locator(".here")).toBeInViewport();
  }
});

test("nothing moves when a value grows or the game is paused", async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await arcade.open("#game=mr-t");
  await arcade.panel("Variables");
  const boxes = () =>
    Promise.all(
      ["#screen", "table >> nth=0"].map((it) => page.locator(it).boundingBox()),
    );
  const before = await boxes();
  await arcade.hold("ArrowUp", 0.6);
  await arcade.pause();
  expect(await boxes()).toEqual(before);
});

test("on a phone, a panel opens in sight", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await arcade.open("#game=rock-dodge&scenario=full-array");
  await arcade.panel("Variables");
  await expect(page.getByRole("table", { name: "Variables" })).toBeInViewport({
    ratio: 1,
  });
});

test("Source prints every line", async ({ arcade, page }) => {
  await arcade.open("#game=drats", { realTime: true });
  await arcade.source.open();
  const lines = readFileSync(
    join(ROOT, "sketches/drats/sketch.ts"),
    "utf8",
  ).split("\n");
  await page.evaluate(() =>
    // The editor draws the rest of its lines just before this listener is called.
    matchMedia("print").addEventListener("change", ({ matches }) => {
      if (!matches) return;
      const all = [...document.querySelectorAll(".cm-line")];
      const scroller = document.querySelector(".cm-scroller");
      window.printed = {
        lines: all.length,
        overflow: getComputedStyle(scroller).overflowY,
      };
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toEqual({
    lines: lines.length,
    overflow: "visible",
  });
});

test("a changed cell of an array shows its old value", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge&scenario=last-life");
  const y = (await arcade.variables()).rocks[0].split(" ")[2];
  await arcade.click("Step");
  const cell = page
    .getByRole("table", { name: "rocks" })
    .locator(".changed")
    .first();
  expect(
    await cell.evaluate((it) => getComputedStyle(it, "::after").content),
  ).toBe(`"was ${y}"`);
});

test("Rock Dodge draws each rock's index and speed, only on request", async ({
  arcade,
}) => {
  await arcade.open("#game=rock-dodge&scenario=two-leave");
  expect(await arcade.drawnText()).not.toContain("speed 5");
  await arcade.panel("Picture");
  await arcade.click("Show indexes, hit circles and speeds");
  expect(await arcade.drawnText()).toEqual(
    expect.arrayContaining([
      "[0]",
      "speed 3",
      "[1]",
      "speed 5",
      "[2]",
      "speed 2",
    ]),
  );
});

test("Mr. T plots v, the same after going back as it was when played", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=mr-t");
  await arcade.panel("Picture");
  await arcade.hold("ArrowUp", 12);
  await arcade.pause();
  const points = await page.locator("polyline").getAttribute("points");
  expect(points.split(" ")).toHaveLength(601);
  await arcade.goTo(3);
  await expect(
    page.getByRole("heading", { name: "v over time: now 0.625" }),
  ).toBeVisible();
  await arcade.timeline.press("End");
  await expect(page.locator("polyline")).toHaveAttribute("points", points);
});

test("Drats charts 10,000 games against the exact odds, leaving the run alone", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&seed=period3");
  await arcade.panel("Picture");
  const summary = page.getByText("Mean final score");
  await expect(summary).toContainText(
    /(18|19)\.\d\d played, 19\.20 exact.*27\.9% exact/,
  );
  const first = await summary.textContent();
  await arcade.click("Run another 10,000");
  await expect(summary).not.toHaveText(first);
  await expect(arcade.status).toContainText("Dice blank");
});

test("F presents the game and the open panel, large, on a 1280 × 720 screen", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=mr-t");
  await arcade.panel("Variables");
  await arcade.press("f");
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement !== null))
    .toBe(true);
  await expect(arcade.screen).toBeInViewport({ ratio: 0.999 });
  await expect(page.getByRole("table", { name: "Variables" })).toBeInViewport({
    ratio: 1,
  });
  await expect(page.getByRole("cell").first()).toHaveCSS("font-size", "24px");
  await arcade.press("f");
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement))
    .toBe(null);
});
