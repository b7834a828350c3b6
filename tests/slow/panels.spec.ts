// Long visits to the panels.
import { expect, test } from "../support/arcade";

test("a panel is in the same place when it is opened again", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=rock-dodge&scenario=full-array", { realTime: true });
  for (const [name, scroller] of [
    ["Variables", "#panel"],
    ["Source", ".cm-scroller"],
  ]) {
    await arcade.panel(name);
    const scrollTop = () =>
      page.locator(scroller).evaluate((it) => it.scrollTop);
    await page.locator(scroller).hover();
    await page.mouse.wheel(0, 400);
    await expect.poll(scrollTop).toBeGreaterThanOrEqual(400);
    await arcade.realFrames(12); // the editor measures its lines, and moves
    const place = await scrollTop();
    await arcade.click(name);
    await arcade.click("Set up", 2);
    await arcade.click(name);
    await expect.poll(scrollTop, name).toBe(place);
    await arcade.click(name);
  }
});

test("a whole demo works by keyboard alone", async ({
  arcade,
  page,
  other,
}) => {
  async function tabTo(control) {
    for (let i = 0; i < 40; i++) {
      if (await control.evaluate((it) => it === document.activeElement)) return;
      await arcade.press("Tab");
    }
    throw new Error("Tab never reached the control.");
  }
  await arcade.load();
  await tabTo(page.getByRole("link", { name: "Rock Dodge" }));
  await arcade.press("Enter");
  await arcade.hold("ArrowLeft", 1);
  await tabTo(arcade.timeline);
  await arcade.press("ArrowLeft", 2);
  await tabTo(arcade.button("Variables"));
  await arcade.press("Enter");
  await expect(page.getByRole("row", { name: "player.x" })).toContainText(
    "226",
  );
  await tabTo(arcade.button("Share"));
  await arcade.press("Enter");
  await tabTo(arcade.button("Copy link"));
  await arcade.press("Enter");
  await expect(page.getByText("Copied the link")).toBeVisible();
  await other.open(await page.evaluate(() => navigator.clipboard.readText()));
  await other.expectVariables({ "player.x": 226, updates: 58 });
});
