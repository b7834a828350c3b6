// On a phone.
import { expect, test } from "../support/arcade";
import { Fingers, PHONE } from "../support/fingers";

test.use(PHONE);

let fingers;
test.beforeEach(async ({ page }) => (fingers = await Fingers.on(page)));

test("one tap on Roll is one roll, to the end and a new game @quick", async ({
  arcade,
}) => {
  await arcade.open("#game=drats&rolls=5,7");
  await arcade.button("Roll").tap();
  await expect(arcade.status).toContainText("target 5, score 0");
  await arcade.button("Roll").tap();
  await expect(arcade.status).toContainText("you lose");
  await arcade.button("New game").tap();
  await expect(arcade.status).toContainText("Dice blank");
});

test("a finger that slides off a button lets go of its key", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge");
  await fingers.down(arcade.button("Left"));
  await arcade.play(0.5);
  await fingers.slideBy(0, -150);
  await expect(arcade.button("Left")).toHaveAttribute("aria-pressed", "false");
  await arcade.play(0.5);
  await fingers.lift();
  await arcade.expectVariables({ "player.x": 310, updates: 60 });

  await expect(arcade.button("Left")).toHaveCSS("user-select", "none");
  const opensMenu = await arcade
    .button("Left")
    .evaluate((button) =>
      button.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true })),
    );
  expect(opensMenu).toBe(false);
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
});

test("Rock Dodge can be quit and started again", async ({ arcade }) => {
  await arcade.open("#game=rock-dodge");
  await arcade.button("Quit").tap();
  await arcade.play(0.1);
  await expect(arcade.status).toContainText("You quit");
  await arcade.button("New game").tap();
  await arcade.play(0.1);
  await expect(arcade.status).toHaveText("Score 0, lives 3.");
});

test("a swipe that starts on Quit or New game scrolls, and does nothing else", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge");
  await arcade.play(0.5);
  for (const name of ["Quit", "New game"]) {
    await page.evaluate(() => scrollTo(0, 0));
    await fingers.down(arcade.button(name));
    await fingers.slideBy(0, -150);
    await page.waitForFunction(() => scrollY > 0, null, { polling: 50 });
    await fingers.slideBy(0, 0); // so that it does not roll on
    await fingers.lift();
    await arcade.play(0.5);
  }
  await arcade.expectVariables({ updates: 90 });
  await expect(arcade.status).not.toContainText("quit");
});

test("the second half of a double tap on a card presses nothing", async ({
  arcade,
  page,
}) => {
  await page.clock.install();
  await arcade.open("#game=drats", { realTime: true });
  const { x, y, width, height } = await arcade.button("Roll").boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await arcade.open("", { realTime: true });
  // Put the card where Roll is going to be.
  await page
    .locator(".card")
    .first()
    .evaluate((card, y) => {
      const top = card.getBoundingClientRect().y;
      Object.assign(card.style, {
        translate: `0 ${y - top - 50}px`,
        zIndex: 1,
      });
    }, y);
  await page.clock.pauseAt(Date.now() + 10_000);
  await tap();
  await expect(arcade.status).toContainText("Dice blank");
  await tap();
  await arcade.idle();
  await page.clock.resume();
  await expect(page.locator("#moment")).toHaveText("step 0 of 0");
  await page.clock.fastForward(1000);
  await tap();
  await expect(page.locator("#moment")).toHaveText("step 1 of 1");
});

test("a thumb slides from Left to Right", async ({ arcade }) => {
  await arcade.open("#game=rock-dodge");
  await fingers.down(arcade.button("Left"));
  await arcade.play(0.25);
  await fingers.slideTo(arcade.button("Right"));
  await expect(arcade.button("Right")).toHaveAttribute("aria-pressed", "true");
  await arcade.play(0.5);
  await fingers.lift();
  await arcade.expectVariables({ "player.x": 400 - 45 + 90 });
});

test("with Go held, another finger pauses, and the game shows it", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=mr-t");
  await fingers.down(arcade.button("Go"));
  await arcade.play(0.5);
  await expect(page.getByText("Paused", { exact: true })).toBeHidden();
  await fingers.down(arcade.button("Pause"), 1);
  await fingers.lift(1);
  await expect(page.getByText("Paused", { exact: true })).toBeInViewport();
  await fingers.lift();
  await expect(arcade.button("Play")).toBeVisible();
});

test("a player is shown only what a player needs, and what to tap or hold", async ({
  arcade,
  page,
}) => {
  const offered = () =>
    page
      .locator("#page button:visible")
      .evaluateAll((all) =>
        all.map((it) => it.innerText.trim().replace(/\s+/g, " ")),
      );
  await arcade.open("#game=mr-t");
  expect(await offered()).toEqual([
    "Rules",
    "hold Go",
    "tap New trip",
    "Pause",
    "Share",
    "More",
  ]);
  await arcade.button("Share").tap();
  await expect(arcade.button("Copy link")).toBeInViewport();
  await arcade.button("More").tap();
  await arcade.button("Variables").tap();
  await expect(arcade.screen).toBeInViewport({ ratio: 0.999 });

  await arcade.open("#game=mr-t&scenario=last-stop");
  await expect(arcade.button("Replay")).toBeHidden();
  await arcade.click("Play");
  await arcade.hold("ArrowUp", 3);
  await arcade.button("Replay").tap();
  await arcade.play(0.1);
  await expect(arcade.status).toContainText("Kenmore");
  await expect(arcade.button("Replay")).toBeHidden();
});

test("Drats' aim and rules are one tap away", async ({ arcade, page }) => {
  await arcade.open("#game=drats");
  await arcade.button("Rules").tap();
  const rules = page.getByRole("region", { name: "Rules panel" });
  await expect(rules).toContainText(/score.*target/is);
  for (const part of [rules, arcade.screen, arcade.button("Roll")])
    await expect(part).toBeInViewport({ ratio: 0.999 });
});

test("All games shows the card that was just played", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=mr-t");
  await page.getByRole("link", { name: "All games" }).tap();
  await expect(page.locator(".card").last()).toBeInViewport({ ratio: 0.9 });
});
