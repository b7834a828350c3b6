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
