import LINKS from "../fixtures/links-v1.json" with { type: "json" };
import LINKS_V2 from "../fixtures/links-v2.json" with { type: "json" };
import { expect, test } from "../support/arcade";
import { withDiceAsObjects } from "../support/dice";

const isQuick = (_, index) => index === 2; // Rock Dodge, in both files

export function testSavedLinks(choose) {
  // People have saved links like these. Add to the files, but never change them.
  for (const { about, address, variables } of choose(LINKS, isQuick)) {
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

  for (const { about, address, variables, ...link } of choose(
    LINKS_V2,
    isQuick,
  )) {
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
}
