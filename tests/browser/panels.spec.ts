import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, GAMES, test } from "../support/arcade";
import { ROOT } from "../support/project";

test("Variables marks just what the last step changed, also after Back", async ({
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

for (const game of GAMES) {
  test(`Source shows the real files of ${game}`, async ({ arcade }) => {
    await arcade.open(`#game=${game}`);
    for (const path of [`sketches/${game}/sketch.ts`, `lib/${game}.ts`]) {
      await arcade.source.open(path);
      expect(await arcade.source.text()).toBe(
        readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n"),
      );
    }
  });
}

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

test.describe("scenarios", () => {
  async function choose(arcade, game, title) {
    await arcade.open(`#game=${game}`);
    await arcade.panel("Set up");
    await arcade.click(title);
  }

  // What holds when each opens, and after one Step.
  for (const [game, title, before, after] of [
    [
      "drats",
      "A first-roll 2",
      { target: 0, playing: false },
      { playing: false },
    ],
    [
      "rock-dodge",
      "Two rocks leave in one update",
      { score: 56, "rocks.length": 3 },
      { score: 224, "rocks.length": 1 },
    ],
    ["rock-dodge", "The last life", { lives: 1 }, { lives: 1 }],
    [
      "rock-dodge",
      "A full array of 100 rocks",
      { score: 100, "rocks.length": 100, nextRockTime: 1666 },
      { score: 100, "rocks.length": 100, nextRockTime: 1683 },
    ],
    ["mr-t", "The update before a wrap", { stop: 0 }, { stop: 1, y: 600 }],
    ["mr-t", "The last stop", { stop: 9, finished: false }, { stop: 9 }],
    ["mr-t", "No drag", { v: 5 }, { v: 5 }],
  ]) {
    test(title, async ({ arcade }) => {
      await choose(arcade, game, title);
      await expect(arcade.button("Play")).toBeVisible();
      await arcade.expectVariables(before);
      await arcade.click("Step");
      await arcade.expectVariables(after);
    });
  }

  test("Every rule in turn", async ({ arcade }) => {
    await choose(arcade, "drats", "Every rule in turn");
    const rules = new Set();
    for (let step = 0; step < 10; step++) {
      await arcade.click("Step");
      const turn = (await arcade.variables()).turns.at(-1);
      if (turn)
        rules.add(
          turn.replace(/^\d+ \d+ (\d+)/, (_, target) =>
            target === "0" ? "none" : "set",
          ),
        );
    }
    expect([...rules].sort()).toEqual([
      'none "lose"',
      'none "roll again"',
      'none "set target"',
      'set "add to score"',
      'set "erase target"',
      'set "lose"',
    ]);
  });
});

test("a slider starts a new run with the same seed, and Reset undoes it", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge");
  await arcade.play(1.1);
  const { rocks } = await arcade.variables();
  await arcade.panel("Set up");
  await page.getByLabel("lives").fill("7");
  await arcade.click("Play");
  await arcade.play(1.1);
  await arcade.expectVariables({ lives: 7, rocks });
  await expect(page).toHaveURL(/#game=rock-dodge&lives=7$/);
  await arcade.panel("Set up");
  await arcade.click("Reset");
  await expect(page.getByLabel("lives")).toHaveValue("3");
  await arcade.expectVariables({ lives: 3, updates: 0 });
});

test("Restart keeps a seed that was chosen, and no other", async ({
  arcade,
}) => {
  async function seedsOfTwoRuns(address) {
    await arcade.open(address);
    const first = await arcade.copy();
    await arcade.click("Restart");
    return new Set(
      [first, await arcade.copy()].map((link) => /seed=(\w+)/.exec(link)[1]),
    );
  }
  expect(await seedsOfTwoRuns("#game=drats&seed=period3")).toEqual(
    new Set(["period3"]),
  );
  expect((await seedsOfTwoRuns("#game=drats")).size).toBe(2);
});

test("a typed seed gives the dice of the same seed in an address", async ({
  arcade,
  page,
  other,
}) => {
  await other.open("#game=drats&seed=period3");
  await other.press("Space", 3);
  await arcade.open("#game=drats");
  await arcade.panel("Set up");
  await page.getByLabel("Seed").fill("  Period3 ");
  await arcade.press("Enter");
  await arcade.press("Space", 3);
  expect(await arcade.variables()).toEqual(await other.variables());
});

test("a roll of 13 is refused, and the run and the typing are kept", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&rolls=5");
  await arcade.press("Space");
  await arcade.panel("Set up");
  await page.getByLabel("Rolls").fill("7, 13");
  await arcade.click("Apply");
  await expect(arcade.alert).toContainText("Roll 2 is “13”");
  await expect(page.getByLabel("Rolls")).toHaveValue("7, 13");
  await expect(arcade.status).toContainText("target 5");
});

test("leaving a field loses no play, and Restart takes what was typed", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&rolls=5");
  await arcade.press("Space");
  await arcade.panel("Set up");
  await page.getByLabel("Rolls").fill("9");
  await arcade.expectVariables({ target: 5 });
  await arcade.click("Restart");
  await arcade.press("Space");
  await arcade.expectVariables({ target: 9 });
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

test("leaving in the middle of typing breaks nothing", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await page.getByRole("link", { name: "Drats" }).click();
  await arcade.panel("Set up");
  await page.getByLabel("Seed").pressSequentially("period");
  await page.goBack();
  await expect(page.locator(".card")).toHaveCount(3);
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

test("a whole demo works by keyboard alone", async ({
  arcade,
  page,
  other,
}) => {
  async function tabTo(control) {
    for (let i = 0; i < 40; i++) {
      if (await control.evaluate((it) => it === document.activeElement)) return;
      await arcade.press("Tab");
    }
    throw new Error("Tab never reached the control.");
  }
  await arcade.open();
  await tabTo(page.getByRole("link", { name: "Rock Dodge" }));
  await arcade.press("Enter");
  await arcade.hold("ArrowLeft", 1);
  await tabTo(arcade.timeline);
  await arcade.press("ArrowLeft", 2);
  await tabTo(arcade.button("Variables"));
  await arcade.press("Enter");
  await expect(page.getByRole("row", { name: "player.x" })).toContainText(
    "226",
  );
  await tabTo(arcade.button("Copy link"));
  await arcade.press("Enter");
  await expect(page.getByText("Copied the link")).toBeVisible();
  await other.open(await page.evaluate(() => navigator.clipboard.readText()));
  await other.expectVariables({ "player.x": 226, updates: 58 });
});
