import { expect, test } from "../support/arcade";
import { quickCases } from "../sweeps/cases";
import { openScenario, testScenarios } from "../sweeps/scenarios";

testScenarios(quickCases);

test("the scenario: Every rule in turn", async ({ arcade }) => {
  await openScenario(arcade, "drats", "Every rule in turn");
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

test("leaving in the middle of typing breaks nothing", async ({
  arcade,
  page,
}) => {
  await arcade.load();
  await page.getByRole("link", { name: "Drats" }).click();
  await arcade.panel("Set up");
  await page.getByLabel("Seed").pressSequentially("period");
  await page.goBack();
  await expect(page.locator(".card")).toHaveCount(3);
});

test("a wrong roll is put right, and Apply has not moved", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats");
  await arcade.panel("Set up");
  await page.getByLabel("Rolls").fill("13");
  await arcade.click("Apply");
  const { x, y } = await arcade.button("Apply").boundingBox();
  await page.getByLabel("Rolls").fill("9");
  await page.mouse.click(x + 9, y + 9);
  await arcade.press("Space");
  await expect(arcade.status).toContainText("target 9");
  await expect(arcade.alert).toHaveCount(0);
});

test("rolls that are typed are said to wait, through Roll and R", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats");
  await arcade.panel("Set up");
  await page.getByLabel("Rolls").fill("9");
  await arcade.click("Roll");
  await arcade.press("r");
  await expect(page.getByText("waits for a new run")).toBeInViewport();
  await expect(page.getByLabel("Rolls")).toHaveValue("9");
  await arcade.click("Apply");
  await expect(page.getByText("waits for a new run")).toBeHidden();
});

test("text that is refused is kept, with its message in sight, through Restart and a slider", async ({
  arcade,
  page,
}) => {
  for (const [game, label, text, words, act] of [
    [
      "drats",
      "Rolls",
      "7, 5, 111",
      "Roll 3 is “111”",
      () => arcade.click("Restart"),
    ],
    [
      "rock-dodge",
      "Seed",
      "x".repeat(101),
      "limit is 100",
      () => page.getByLabel("lives").fill("7"),
    ],
  ]) {
    await arcade.open(`#game=${game}`);
    await arcade.panel("Set up");
    await page.getByLabel(label).fill(text);
    await act();
    await expect(arcade.alert).toContainText(words);
    await expect(arcade.alert).toBeInViewport({ ratio: 0.999 });
    await expect(page.getByLabel(label)).toHaveValue(text);
  }
});

test("an input method's Enter starts no run, and Esc gives the keys back", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&rolls=5,6");
  await arcade.press("Space");
  await arcade.panel("Set up");
  const seed = page.getByLabel("Seed");
  await seed.fill("たね");
  await seed.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await seed.dispatchEvent("keydown", { key: "Enter", keyCode: 229 }); // Safari's
  await arcade.press("Escape");
  await arcade.press("Space");
  await expect(arcade.status).toContainText("target 5, score 6");
  await expect(seed).toHaveValue("たね");
});
