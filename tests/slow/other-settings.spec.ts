// A whole visit, in a browser as old as the README allows.
import { expect, test } from "../support/arcade";

test("it plays without what Chrome 104 or Safari 16 lacks", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    for (const [owner, names] of [
      [
        window,
        "OffscreenCanvas CompressionStream DecompressionStream requestIdleCallback Iterator",
      ],
      [Array.prototype, "toSorted toReversed toSpliced with"],
      [Array, "fromAsync"],
      [Object, "groupBy"],
      [Map, "groupBy"],
      [Promise, "withResolvers"],
      [AbortSignal, "any timeout"],
      [Set.prototype, "union intersection difference"],
      [Element.prototype, "checkVisibility"],
      [CanvasRenderingContext2D.prototype, "reset"],
    ])
      for (const name of names.split(" ")) delete owner[name];
  });
  await arcade.open();
  await expect(page.getByRole("img")).toHaveCount(3);
  await page.getByRole("link", { name: "Mr. T" }).click();
  await arcade.hold("ArrowUp", 3);
  await expect(arcade.status).toContainText("stop 2 of 10");
  expect((await arcade.canvas.boundingBox()).width).toBeGreaterThan(500);
  await arcade.source.open();
  await arcade.source.find("export");
  await arcade.keyboard.insertText("/* mine */ export");
  await arcade.source.played();
  await arcade.open(await arcade.copy());
  await expect(arcade.status).toContainText("stop 2 of 10");
});
