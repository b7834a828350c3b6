import { expect, test } from "../support/arcade";
import { Fingers, PHONE } from "../support/fingers";

test("Rock Dodge: go back to before a hit, dodge it, and share that", async ({
  arcade,
  other,
}) => {
  await arcade.open("#game=rock-dodge&seed=life34&lives=9");
  await arcade.skip(60);
  await arcade.goTo(1207);
  await arcade.expectVariables({ lives: 6 });
  await arcade.goTo(1150);
  await arcade.click("Play");
  await arcade.hold("ArrowRight", 1.5);
  const dodged = await arcade.variables();
  expect(dodged).toMatchObject({ lives: 7, updates: 1240 });

  await other.open(await arcade.copy());
  await expect(other.button("Play")).toBeVisible();
  expect(await other.variables()).toEqual(dodged);
  await other.goTo(100);
  await other.expectVariables({ updates: 100, lives: 9 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Mr. T is driven to the end, and a tap on Replay is part of the run", async ({
    arcade,
    page,
    other,
  }) => {
    const fingers = await Fingers.on(page);
    await arcade.open("#game=mr-t");
    await fingers.down(arcade.button("Go"));
    await arcade.skip(24);
    await fingers.lift();
    await expect(arcade.status).toContainText("end of the line");
    await page.touchscreen.tap(...(await arcade.canvasPoint(400, 380)));
    await arcade.play(0.1);
    await expect(arcade.status).toContainText("Kenmore");

    await other.open(await arcade.copy());
    await other.expectVariables({ y: 400, stop: 0, finished: false });
  });
});
