import { test } from "../support/arcade";
import { expectClean } from "../support/axe";
import { LOOKS } from "../sweeps/page";

for (const [colorScheme, width] of LOOKS) {
  test.describe(`axe, ${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 720 } });

    for (const address of [
      "drats&scenario=first-roll-2",
      "rock-dodge&scenario=two-leave",
      "mr-t&scenario=no-drag",
    ]) {
      test(`every view of ${address}`, async ({ arcade, page }) => {
        await arcade.open(`#game=${address}`);
        await expectClean(page);
        for (const name of [
          "Source",
          "Set up",
          "Picture",
          "Variables",
          "Present",
        ]) {
          await arcade.click(name);
          await expectClean(page);
        }
      });
    }
  });
}
