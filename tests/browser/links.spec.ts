import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import LINKS from "../fixtures/links-v1.json" with { type: "json" };
import { expect, test } from "../support/arcade";
import { EXHIBITS } from "../support/games";
import { ROOT } from "../support/project";

// People have saved links like these. Add to the file, but never change it.
for (const { about, address, variables } of LINKS) {
  test(`a saved link opens paused, the same as ever: ${about}`, async ({
    arcade,
  }) => {
    await arcade.open(address);
    await expect(arcade.button("Play")).toBeVisible();
    expect(await arcade.variables()).toEqual(variables);
    await arcade.goTo(0);
    await arcade.timeline.press("End");
    expect(await arcade.variables()).toEqual(variables);
  });
}

test("a link that was cut short gets a message, and no game", async ({
  arcade,
  page,
}) => {
  await arcade.open(LINKS[2].address.slice(0, -25));
  await expect(arcade.alert).toContainText("cut short");
  await expect(page.locator("#screen iframe")).toHaveCount(0);
});

test("every address in the docs opens its game, and every scenario has one", async ({
  arcade,
  page,
}) => {
  const docs = readdirSync(join(ROOT, "docs"), { recursive: true }).filter(
    (name) => name.endsWith(".md"),
  );
  const text = ["../README.md", ...docs]
    .map((name) => readFileSync(join(ROOT, "docs", name), "utf8"))
    .join("\n");
  const addresses = new Set(text.match(/#game=[a-z][^\s)`]*/g));
  addresses.delete("#game=my-game"); // the one that the reader makes

  for (const { name, card } of EXHIBITS) {
    for (const scenario of card.scenarios)
      expect(addresses).toContain(`#game=${name}&scenario=${scenario.name}`);
  }
  for (const address of addresses) {
    await arcade.open(address);
    await expect(arcade.status, address).not.toBeEmpty();
    if (address.includes("scenario="))
      await expect(page.locator("#choices")).toContainText("?");
  }
});
