import { readFileSync } from "node:fs";
import LINKS from "../fixtures/links-v1.json" with { type: "json" };
import { expect, test } from "../support/arcade";
import { quickCases } from "../sweeps/cases";
import { testSavedLinks } from "../sweeps/links";

testSavedLinks(quickCases);

test("a link that was cut short gets a message, and no game @quick", async ({
  arcade,
  page,
}) => {
  await arcade.open(LINKS[2].address.slice(0, -25));
  await expect(arcade.alert).toContainText("cut short");
  await expect(page.locator("#screen iframe")).toHaveCount(0);
});

test("a link of version 3 plays its fingers, and keeps the order of its scripts @quick", async ({
  arcade,
}) => {
  const fixture = new URL(
    "../fixtures/link-with-fingers-v3.txt",
    import.meta.url,
  );
  await arcade.open(readFileSync(fixture, "utf8").trim());
  await arcade.expectVariables({ seen: ['0 "a1"', '1 "a2"', "2 70", '3 "a"'] });
});
