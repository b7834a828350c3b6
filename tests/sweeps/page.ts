import { expect, GAMES, test } from "../support/arcade";
import { expectClean } from "../support/axe";

export function testSwitching(choose) {
  // Both counts end at Rock Dodge.
  for (const count of choose([8, 200], (it) => it === 8)) {
    test(`${count} quick switches leave one canvas, one loop and no stray listener`, async ({
      arcade,
      page,
      context,
    }) => {
      await arcade.open("#game=rock-dodge");
      const devtools = await context.newCDPSession(page);
      async function listeners() {
        const { result } = await devtools.send("Runtime.evaluate", {
          expression:
            "[window, document].flatMap((it) => Object.values(getEventListeners(it)).flat()).length",
          includeCommandLineAPI: true,
        });
        return result.value;
      }
      await expect(arcade.status).toBeVisible();
      const before = await listeners();
      await page.evaluate(
        ([games, count]) => {
          for (let i = 0; i < count; i++)
            location.hash = `game=${games[i % 3]}`;
        },
        [GAMES, count],
      );
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(
        "Rock Dodge",
      );
      await arcade.idle();
      await expect(page.locator("iframe")).toHaveCount(1);
      await expect(page.frameLocator("iframe").locator("canvas")).toHaveCount(
        1,
      );
      expect(await page.evaluate(() => window.display.waiting.size)).toBe(1);
      expect(await listeners()).toBe(before);
    });
  }
}

export function testScreens(choose) {
  for (const [width, height, deviceScaleFactor] of choose(
    [
      [360, 740, 3],
      [740, 360, 2],
      [1366, 768, 2],
      [1920, 1080, 1],
    ],
    ([width]) => width === 360,
  )) {
    test.describe(`at ${width} × ${height}, pixel ratio ${deviceScaleFactor}`, () => {
      test.use({ viewport: { width, height }, deviceScaleFactor });

      test("every game is sharp and whole", async ({ arcade, page }) => {
        for (const game of GAMES) {
          await arcade.open(`#game=${game}`);
          const { canvas, screen } = arcade;
          await expect(screen).toBeInViewport({ ratio: 0.999 });
          const box = await canvas.boundingBox();
          const room = await screen.boundingBox();
          for (const side of ["x", "y", "width", "height"])
            expect(Math.abs(box[side] - room[side]), side).toBeLessThan(1);
          const [across, down] = await canvas.evaluate((it) => [
            it.width,
            it.height,
          ]);
          expect(across).toBeGreaterThanOrEqual(
            Math.floor(box.width) * deviceScaleFactor,
          );
          expect(box.width / box.height).toBeCloseTo(across / down, 1);
          expect(
            Math.max(box.width / width, box.height / height),
          ).toBeGreaterThan(0.7);
          expect(
            await page.evaluate(() => document.documentElement.scrollWidth),
          ).toBeLessThanOrEqual(width);
        }
      });

      test("a click lands where it aims", async ({ arcade, page }) => {
        await arcade.open("#game=mr-t&scenario=last-stop");
        await arcade.press("p");
        await arcade.hold("ArrowUp", 3);
        // The Replay button's top-left corner is at (280, 345).
        for (const [x, y, said] of [
          [274, 380, "end"],
          [400, 339, "end"],
          [286, 351, "Kenmore"],
        ]) {
          await page.mouse.click(...(await arcade.canvasPoint(x, y)));
          await arcade.play(0.1);
          await expect(arcade.status).toContainText(said);
        }
      });
    });
  }
}

export const LOOKS = [
  ["light", 1280],
  ["dark", 1280],
  ["light", 360],
];

export function testCardsWithAxe(choose) {
  for (const [colorScheme, width] of choose(LOOKS, (_, index) => index === 0)) {
    test.describe(`axe, ${colorScheme}, ${width} px wide`, () => {
      test.use({ colorScheme, viewport: { width, height: 720 } });

      test("the cards, a message and copying by hand", async ({
        arcade,
        page,
      }) => {
        await arcade.open("#game=chess");
        await expectClean(page);
        await arcade.open("#game=drats");
        await page.evaluate(
          () => (navigator.clipboard.writeText = () => Promise.reject()),
        );
        await arcade.click("Copy link");
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectClean(page);
      });
    });
  }
}
