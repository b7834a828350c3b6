// More sketches as tutorials write them. Pong is in tests/browser.
import { expectLinkToOpen, expectToRewind } from "../support/rewinding";
import { expect, test } from "../support/test-gallery";

// In a wide window, a panel takes no room from the canvas, nor so any pixels.
test.use({ viewport: { width: 1600, height: 500 } });

test("Flappy rewinds, with its pipes and its best time", async ({
  gallery,
  arcade,
  other,
}) => {
  await arcade.open(`${gallery}#game=flappy&seed=one`);
  await arcade.skip(1);
  const late = await expectToRewind(arcade, async () => {
    for (let flap = 0; flap < 2; flap++) await arcade.hold("f", 0.1);
    await arcade.skip(0.9);
  });
  expect(late.start).toBeCloseTo(750); // the first fall took 45 steps
  const steps = Number(await arcade.timeline.inputValue());
  expect(late.best).toBeCloseTo((steps * 1000) / 60 - 750);
  expect(late.pipes).toHaveLength(2);
  await expectLinkToOpen(arcade, other);
});

test("Snake takes ten steps a second, and rewinds with its trail", async ({
  gallery,
  arcade,
  other,
}) => {
  await arcade.open(`${gallery}#game=snake&seed=one`);
  await arcade.play(1);
  // Play also takes a step at once.
  await arcade.expectVariables({ "head.x": 5 + 1 + 10, "head.y": 5 });
  const late = await expectToRewind(arcade, () =>
    arcade.hold("ArrowDown", 0.5),
  );
  expect(late).toEqual({
    "head.x": 16,
    "head.y": 5 + 1 + 5,
    "direction.x": 0,
    "direction.y": 1,
  });
  await expectLinkToOpen(arcade, other);
});
