import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/arcade";
import { ROOT } from "../support/project";
import { quickCases } from "../sweeps/cases";
import { testScreens, testSwitching, testCardsWithAxe } from "../sweeps/page";

const PAGE = readFileSync(join(ROOT, "dist/index.html"), "utf8");

test("a card opens its game ready for keys, and the browser's Back returns @quick", async ({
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
  await arcade.load("#game=<img src=x onerror=alert(1)>");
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

testSwitching(quickCases);

testScreens(quickCases);

test("the build holds p5 once, unchanged, in a script of its own", () => {
  const p5 = readFileSync(join(ROOT, "node_modules/p5/lib/p5.min.js"), "utf8");
  expect(
    PAGE.includes(`<script id="p5-library" type="text/plain">${p5}</script>`),
  ).toBe(true);
  expect(PAGE.split("/*! p5.js v")).toHaveLength(2);
});

test("the build carries the text of p5's licence", async ({ arcade, page }) => {
  await arcade.load();
  await page.getByText("p5.js is under").click();
  await expect(page.locator("#p5-licence")).toHaveText(
    readFileSync(join(ROOT, "node_modules/p5/license.txt"), "utf8"),
    { useInnerText: true },
  );
});

test("it plays from disk with no network @quick", async ({
  arcade,
  context,
}) => {
  await context.setOffline(true);
  await arcade.open("#game=drats&rolls=5");
  await arcade.press("Space");
  await expect(arcade.status).toContainText("target 5");
});

testCardsWithAxe(quickCases);
