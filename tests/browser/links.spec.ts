import LINKS from "../fixtures/links-v1.json" with { type: "json" };
import { expect, test } from "../support/arcade";
import { quickCases } from "../sweeps/cases";
import { testSavedLinks } from "../sweeps/links";

testSavedLinks(quickCases);

test("a link that was cut short gets a message, and no game", async ({
  arcade,
  page,
}) => {
  await arcade.open(LINKS[2].address.slice(0, -25));
  await expect(arcade.alert).toContainText("cut short");
  await expect(page.locator("#screen iframe")).toHaveCount(0);
});
