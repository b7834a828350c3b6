import { expect, GAMES, test } from "../support/arcade";

test("a held Space rolls once, however often it repeats", async ({
  arcade,
}) => {
  await arcade.open("#game=drats&rolls=5,6,6,6");
  for (let i = 0; i < 30; i++) await arcade.keyboard.down("Space");
  await expect(arcade.status).toContainText("target 5, score 0");
});

test("a key that was let go in another window is up @quick", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge");
  await arcade.keyboard.down("ArrowLeft");
  await arcade.play(0.5);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await arcade.play(0.5);
  await arcade.expectVariables({ "player.x": 310, updates: 60 });
});

for (const game of GAMES) {
  test(`in ${game}, Space and the arrows do not scroll, and Tab leaves`, async ({
    arcade,
    page,
  }) => {
    await arcade.open(`#game=${game}`);
    await page.evaluate(() => {
      window.allowed = [];
      addEventListener(
        "keydown",
        (event) => event.defaultPrevented || window.allowed.push(event.key),
      );
    });
    for (const key of [
      "Space",
      "ArrowDown",
      "ArrowUp",
      "ArrowLeft",
      "ArrowRight",
    ]) {
      for (let i = 0; i < 3; i++) await arcade.keyboard.down(key);
      await arcade.keyboard.up(key);
    }
    await expect(page.getByRole("application")).toBeFocused();
    await arcade.press("Tab");
    await expect(page.getByRole("application")).not.toBeFocused();
    expect(await page.evaluate(() => [scrollY, window.allowed])).toEqual([
      0,
      ["Tab"],
    ]);
  });
}

test("capitals work, and Shift between down and up does not stick a key", async ({
  arcade,
}) => {
  await arcade.open("#game=rock-dodge");
  await arcade.keyboard.down("KeyA");
  await arcade.play(0.5);
  await arcade.keyboard.down("Shift");
  await arcade.keyboard.up("KeyA");
  await arcade.play(0.25);
  await arcade.hold("KeyD", 0.1);
  await arcade.expectVariables({ "player.x": 400 - 90 + 18 });
  await arcade.press("R");
  await arcade.expectVariables({ "player.x": 400, updates: 1 });
});

test("a key and its alias do not let go of each other", async ({ arcade }) => {
  await arcade.open("#game=rock-dodge");
  await arcade.keyboard.down("ArrowLeft");
  await arcade.hold("a", 0.25);
  await arcade.play(0.25);
  await arcade.expectVariables({ "player.x": 310 });
});

test("on a keyboard in another alphabet, the key in R's place restarts", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&rolls=5");
  await arcade.press("Space");
  await page
    .getByRole("application")
    .dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await expect(arcade.status).toContainText("Dice blank");
});

test("A, D and R work on a Hindi keyboard, and no letter starts Firefox's search", async ({
  arcade,
  page,
}) => {
  const send = (type, key, code) =>
    page.evaluate(
      ([type, init]) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }),
        ),
      [type, { key, code }],
    );
  await arcade.open("#game=rock-dodge");
  for (const [key, code, x] of [
    ["ो", "KeyA", 355],
    ["्", "KeyD", 400],
    ["ो", "KeyA", 355],
    ["ी", "KeyR", 400],
  ]) {
    await send("keydown", key, code);
    await arcade.play(0.25);
    await send("keyup", key, code);
    await arcade.expectVariables({ "player.x": x });
    await arcade.press("p");
  }
  for (const [key, code] of [
    ["x", "KeyX"],
    ["/", "Slash"],
    ["'", "Quote"],
  ])
    expect(await send("keydown", key, code), `the browser gets ${key}`).toBe(
      false,
    );
});

test("aliases and other alphabets outlast an edit, until the code wants the key itself", async ({
  arcade,
  page,
}) => {
  const caps = page.locator("#keys kbd");
  const stage = page.getByRole("application");
  await arcade.open("#game=rock-dodge");
  await arcade.source.open();
  await arcade.source.replace('=== "Q"', '=== "p"');
  await stage.focus();
  await arcade.hold("a", 0.5);
  await expect(caps).toHaveText(["←", "A", "→", "D", "Q", "R"]);
  await arcade.hold("p", 0.05);
  await expect(arcade.status).toContainText("You quit");
  await arcade.expectVariables({ "player.x": 310 });
  await stage.dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await arcade.idle();
  await arcade.expectVariables({ "player.x": 400 });

  await arcade.source.replace('=== "p"', '=== "a"');
  await expect(caps).toHaveText(["←", "→", "D", "Q", "R"]);
  await stage.press("a");
  await expect(arcade.status).toContainText("You quit");
});

test("R lets go of a key that was pressed with Enter", async ({ arcade }) => {
  await arcade.open("#game=rock-dodge");
  await arcade.button("Left").press("Enter");
  await expect(arcade.button("Left")).toHaveAttribute("aria-pressed", "true");
  await arcade.play(0.25);
  await arcade.press("r");
  await arcade.play(0.25);
  await expect(arcade.button("Left")).toHaveAttribute("aria-pressed", "false");
  await arcade.expectVariables({ "player.x": 400 });
});

test("Ctrl+R, Cmd+R and Alt+← are left to the browser", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge");
  await arcade.play(0.5);
  for (const init of [
    { key: "r", ctrlKey: true },
    { key: "r", metaKey: true },
    { key: "ArrowLeft", altKey: true },
  ]) {
    const isLeftAlone = await page.evaluate(
      (init) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", {
            ...init,
            bubbles: true,
            cancelable: true,
          }),
        ),
      init,
    );
    expect(isLeftAlone).toBe(true);
  }
  await arcade.play(0.5);
  await arcade.expectVariables({ "player.x": 400, updates: 60 });
});

test("typing in a field, and Space on a button, reach only that control @quick", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&rolls=5,6");
  await arcade.press("Space");
  await arcade.button("Set up").focus();
  await arcade.press("Space");
  await page.getByLabel("Seed").click();
  await arcade.keyboard.type("r pb");
  await expect(page.getByLabel("Seed")).toHaveValue("r pb");
  await expect(arcade.status).toContainText("target 5, score 0");
  await expect(arcade.button("Pause")).toBeVisible();
});

test("an arrow on a slider moves only the slider", async ({ arcade, page }) => {
  await arcade.open("#game=rock-dodge");
  await arcade.panel("Set up");
  await page.getByLabel("lives").focus();
  await arcade.hold("ArrowRight", 0.5);
  await arcade.expectVariables({ "player.x": 400, lives: 4, updates: 30 });
});

test("after a click on any kind of control, the game gets Space", async ({
  arcade,
}) => {
  await arcade.open("#game=drats&rolls=5,6,6,6,6,6");
  await arcade.press("Space");
  let score = 0;
  for (const control of [
    arcade.button("Source"),
    arcade.button("lib/drats.ts"),
    arcade.button("Roll"),
  ]) {
    await control.click();
    await arcade.press("Space");
    score += (await control.textContent()).endsWith("Roll") ? 12 : 6;
    await expect(arcade.status).toContainText(`score ${score}.`);
  }
  // The editor keeps the keys, until Esc.
  await arcade.source.code.click();
  await expect(arcade.source.code).toBeFocused();
  await arcade.press("Escape");
  await arcade.press("Space");
  await expect(arcade.status).toContainText(`score ${score + 6}.`);
  await arcade.timeline.click({ position: { x: 1, y: 10 } });
  await arcade.press("Space");
  await expect(arcade.status).toContainText("target 5, score 0");
});

test("a press and release between two updates counts for one update", async ({
  arcade,
}) => {
  await arcade.open("#game=rock-dodge");
  await arcade.press("ArrowLeft");
  await arcade.play(0.5);
  await arcade.expectVariables({ "player.x": 397 });
});
