import { expect, test } from "../support/arcade";
import { expectClean } from "../support/axe";

test("a game leads to its lesson, whose demo opens in the same file @quick", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge");
  await arcade.click("Read the lesson");
  await expect(page).toHaveURL(/#lesson=rock-dodge$/);
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
  await expectClean(page);
  const demo = page.locator('article a[href*="scenario=two-leave"]').last();
  await demo.click();
  await expect(page.locator("#choices")).toContainText("Two rocks leave");
  await page.goBack();
  await expect(demo).toBeInViewport();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(
    "Rock Dodge",
  );
});
