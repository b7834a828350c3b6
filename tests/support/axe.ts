import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectClean(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual(
    [],
  );
}
