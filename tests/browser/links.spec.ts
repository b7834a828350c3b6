import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import LINKS from "../fixtures/links-v1.json" with { type: "json" };
import LINKS_V2 from "../fixtures/links-v2.json" with { type: "json" };
import { expect, test } from "../support/arcade";
import { withDiceAsObjects } from "../support/dice";
import { EXHIBITS } from "../support/games";
import { GALLERY, ROOT } from "../support/project";

// People have saved links like these. Add to the files, but never change them.
for (const { about, address, variables } of LINKS) {
  test(`a saved link opens paused, the same as ever: ${about}`, async ({
    arcade,
  }) => {
    const expected = withDiceAsObjects(variables);
    await arcade.open(address);
    await expect(arcade.button("Play")).toBeVisible();
    expect(await arcade.variables()).toEqual(expected);
    await arcade.goTo(0);
    await arcade.timeline.press("End");
    expect(await arcade.variables()).toEqual(expected);
    await arcade.open(await arcade.copy());
    expect(await arcade.variables()).toEqual(expected);
  });
}

for (const { about, address, variables, ...link } of LINKS_V2) {
  test(`a saved link of version 2 opens the same as ever: ${about}`, async ({
    arcade,
    page,
  }) => {
    await arcade.open(address);
    await expect(arcade.button("Play")).toBeVisible();
    await expect(arcade.timeline).toHaveValue(String(link.step));
    await expect(arcade.timeline).toHaveAttribute("max", String(link.length));
    await expect(page.getByRole("button", { expanded: true })).toHaveText(
      link.panels,
    );
    if (link.question)
      await expect(page.locator("#choices")).toContainText(link.question);
    expect(await arcade.variables()).toEqual(variables);
    await arcade.goTo(0);
    await arcade.goTo(link.length);
    expect(await arcade.variables()).toEqual(link.atTheEnd ?? variables);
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
  await arcade.open();
  for (const address of addresses) {
    await page.goto(GALLERY + address);
    await arcade.idle();
    await expect(arcade.status, address).not.toBeEmpty();
    if (address.includes("scenario="))
      await expect(page.locator("#choices")).toContainText("?");
  }
});
