import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, GAMES, test } from "../support/arcade";
import { expectClean } from "../support/axe";
import { ROOT, startServer } from "../support/project";

const PAGE = readFileSync(join(ROOT, "dist/index.html"), "utf8");

test("a card opens its game ready for keys, and the browser's Back returns", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Drats",
    "Rock Dodge",
    "Mr. T's Commonwealth Adventure",
    "Make your own",
    "Teach with it",
  ]);
  await expect(page.getByRole("img")).toHaveCount(3);
  await page.getByRole("link", { name: "Drats" }).click();
  await expect(page).toHaveURL(/#game=drats$/);
  await expect(page.getByRole("table")).toHaveCount(0);
  await arcade.press("Space");
  await expect(arcade.status).toContainText(/Dice \d and \d/);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Drats" })).toBeFocused();
});

test("an unknown game is named, as text, and the three are offered", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=<img src=x onerror=alert(1)>");
  await expect(arcade.alert).toContainText(
    "no game called “<img src=x onerror=alert(1)>”",
  );
  await expect(page.locator(".card")).toHaveCount(3);
});

test('"?game=" is taken for "#game="', async ({ arcade }) => {
  await arcade.open("?game=drats");
  await expect(arcade.status).toContainText("Dice blank");
});

test("a seed from the address stays text", async ({ arcade, page }) => {
  await arcade.open("#game=drats&seed=<b>x</b>");
  await expect(page.getByText("seed <b>x</b>")).toBeVisible();
});

test("the status changes only when what it says does", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge");
  await arcade.status.evaluate((status) => {
    window.changes = 0;
    const options = { childList: true, characterData: true, subtree: true };
    new MutationObserver((list) => (window.changes += list.length)).observe(
      status,
      options,
    );
  });
  await arcade.hold("ArrowLeft", 1.5);
  expect(await page.evaluate(() => window.changes)).toBe(1); // the first rock's point
});

test("200 quick switches leave one canvas, one loop and no stray listener", async ({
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
  await page.evaluate((games) => {
    for (let i = 0; i < 200; i++) location.hash = `game=${games[i % 3]}`;
  }, GAMES);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "Rock Dodge",
  );
  await arcade.idle();
  await expect(page.locator("iframe")).toHaveCount(1);
  await expect(page.frameLocator("iframe").locator("canvas")).toHaveCount(1);
  expect(await page.evaluate(() => window.display.waiting.size)).toBe(1);
  expect(await listeners()).toBe(before);
});

for (const [width, height, deviceScaleFactor] of [
  [360, 740, 3],
  [740, 360, 2],
  [1366, 768, 2],
  [1920, 1080, 1],
]) {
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

test("the build holds p5 once, unchanged, in a script of its own", () => {
  const p5 = readFileSync(join(ROOT, "node_modules/p5/lib/p5.min.js"), "utf8");
  expect(
    PAGE.includes(`<script id="p5-library" type="text/plain">${p5}</script>`),
  ).toBe(true);
  expect(PAGE.split("/*! p5.js v")).toHaveLength(2);
});

test("the build carries the text of p5's licence", async ({ arcade, page }) => {
  await arcade.open();
  await page.getByText("p5.js is under").click();
  await expect(page.locator("#p5-licence")).toHaveText(
    readFileSync(join(ROOT, "node_modules/p5/license.txt"), "utf8"),
    { useInnerText: true },
  );
});

test("it plays from disk with no network", async ({ arcade, context }) => {
  await context.setOffline(true);
  await arcade.open("#game=drats&rolls=5");
  await arcade.press("Space");
  await expect(arcade.status).toContainText("target 5");
});

test("npm start serves the gallery, with its source", async ({
  arcade,
  page,
}) => {
  const { address, stop } = await startServer(ROOT, "npm start");
  try {
    await arcade.open(`${address}#game=drats&rolls=5`);
    await arcade.panel("Source");
    await arcade.press("Space");
    await expect(arcade.status).toContainText("target 5");
    await expect(page.locator(".code")).toContainText("class Die");
  } finally {
    stop();
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 360],
]) {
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

    for (const address of [
      "drats&scenario=first-roll-2",
      "rock-dodge&scenario=two-leave",
      "mr-t&scenario=no-drag",
    ]) {
      test(`every view of ${address}`, async ({ arcade, page }) => {
        await arcade.open(`#game=${address}`);
        await expectClean(page);
        for (const name of [
          "Source",
          "Set up",
          "Picture",
          "Variables",
          "Present",
        ]) {
          await arcade.click(name);
          await expectClean(page);
        }
      });
    }
  });
}
