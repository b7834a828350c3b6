// Many runs in one frame.
import { expect, test } from "../support/arcade";

test("a slider leaves no pile of canvases, and a lost picture is painted again", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=mr-t");
  await arcade.pause();
  await arcade.panel("Set up");
  await arcade.canvas.evaluate(() => {
    const { createElement } = document;
    document.made = [];
    document.createElement = (tag) => {
      const element = createElement.call(document, tag);
      if (tag === "canvas") document.made.push(element);
      return element;
    };
  });
  for (let most = 1; most <= 20; most++) {
    await page.getByRole("slider", { name: "thrustMax" }).fill(String(most));
    await arcade.idle();
  }
  const widths = await arcade.canvas.evaluate(() =>
    document.made.map((canvas) => canvas.width),
  );
  expect(widths.length).toBeGreaterThan(15);
  expect(widths.filter((width) => width > 0).length).toBeLessThan(5);

  const picture = await arcade.pixels();
  await arcade.canvas.evaluate((canvas) => canvas.getContext("2d").reset());
  expect(await arcade.pixels()).not.toBe(picture);
  await arcade.canvas.dispatchEvent("contextrestored", { bubbles: false });
  await expect.poll(() => arcade.pixels()).toBe(picture);
});
