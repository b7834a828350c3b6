// A gallery with more folders in sketches/, some of them broken.
import { expect, test } from "../support/test-gallery";
import { quickCases } from "../sweeps/cases";
import { testErrors, testOldCards } from "../sweeps/added-games";

test("a copy of the starter gets a card and every control, with no other edit", async ({
  gallery,
  arcade,
  page,
  other,
}) => {
  await arcade.load(gallery);
  await page.locator('a[href="#game=my-game"]').click();
  await arcade.hold("a", 0.5);
  await arcade.click("Back", 2);
  await arcade.click("Step");
  const variables = await arcade.variables();
  expect(variables).toMatchObject({
    basketX: 400 - 29 * 8,
    "star.y": 29 * 3,
  });

  await other.open(await arcade.copy());
  expect(await other.variables()).toEqual(variables);
  expect(await arcade.copy("Copy as JavaScript")).toContain(
    "new p5(starCatch);",
  );
  await arcade.panel("Source");
  await arcade.click("lib/starter.ts");
  await expect(page.locator(".code")).toContainText("function isCaught");
  await arcade.panel("Set up");
  await expect(page.getByLabel("Seed")).toBeVisible();
  await arcade.click("Play");
  await arcade.skip(3);
  await expect(arcade.status).not.toHaveText("Playing, score 0.");
});

test("a slip in a card is named, and the other cards show", async ({
  gallery,
  arcade,
  page,
}) => {
  await arcade.load(gallery);
  await expect(arcade.alert).toContainText(
    'The card of sketches/keyless has "key", which a card cannot have.',
  );
  await expect(arcade.alert).toContainText(
    /sketches\/in-import could not be loaded\..*<b>oops<\/b>/,
  );
  await expect(page.getByRole("link", { name: "Drats" })).toBeVisible();
});

test("p.random keeps all of its forms, and a draw in display spoils no replay", async ({
  gallery,
  arcade,
}) => {
  await arcade.open(`${gallery}#game=forms&seed=period3`);
  await arcade.play(0.1);
  await arcade.hold("r", 0.1);
  const played = await arcade.variables();
  const [plain, upTo, between, item] = played.forms.map((row) =>
    JSON.parse(row.slice(2)),
  );
  expect([
    Math.floor(plain),
    Math.floor(upTo / 10),
    Math.floor(between / 10),
  ]).toEqual([0, 0, 2]);
  expect(["a", "b"]).toContain(item);
  await arcade.press("b");
  await arcade.press("n");
  expect(await arcade.variables()).toEqual(played);
});

testErrors(quickCases);
testOldCards(quickCases);
