import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectClean(page) {
  // A game's frame is hidden from screen readers, so axe has no need to enter it.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ iframes: false, resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual(
    [],
  );
}
