// Every lesson in turn.
import { expect, test } from "../support/arcade";

test("every lesson fits a phone, and one that is not there is named", async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await arcade.load();
  await page.getByRole("link", { name: "Guide and lessons" }).click();
  for (const link of (await page.locator("nav a").all()).slice(1)) {
    await link.press("Enter");
    await expect(link).toHaveAttribute("aria-current", "page");
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
    ).toBe(320);
  }
  await arcade.open("#lesson=chess");
  await expect(arcade.alert).toContainText("no lesson called “chess”");
});

test("the loop that skips does as its lesson says", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge&scenario=two-leave");
  await arcade.click("Step");
  await arcade.expectVariables({ score: 224 });
  await arcade.source.open("lib/rock-dodge.ts");
  await arcade.source.find("function scoreDodgedRocks");
  await arcade.source.findNext("let i = game.rocks.length - 1; i >= 0; i--");
  await arcade.keyboard.insertText("let i = 0; i < game.rocks.length; i++");
  await arcade.source.played();
  await expect(arcade.source.difference).toContainText(
    "score is 156, where it was 224",
  );
  const line = page.locator(".cm-line", { hasText: "rock.size > HEIGHT" });
  const { y } = await line.boundingBox();
  const beside = await page
    .locator(".counts .cm-gutterElement")
    .evaluateAll(
      (all, top) =>
        all.find((it) => Math.abs(it.getBoundingClientRect().y - top) < 3)
          ?.textContent,
      y,
    );
  expect(beside).toBe("×2");
  await arcade.click("Step");
  await arcade.expectVariables({ score: 224 });
});
