import LINKS from "../fixtures/links-v4.json" with { type: "json" };
import { expect, test } from "../support/arcade";
import { linkToSketch } from "../support/own-sketch";
import { GALLERY } from "../support/project";

test.use({ timezoneId: "Pacific/Auckland" });

test("hour is noon in a link with no time, and the player's own in a new run", async ({
  arcade,
  page,
}) => {
  const sketch =
    "function draw() { text(`${day()} ${hour()}:${minute()}`, 9, 19); }";
  await page.addInitScript(() => {
    if (window !== top) return;
    const at = Date.UTC(2027, 6, 3, 20, 45);
    window.Date = class extends Date {
      constructor(time = at) {
        super(time);
      }
    };
  });
  await arcade.open(linkToSketch({ "sketch.js": sketch }, { steps: 1 }));
  await expect(arcade.status).toHaveText("1 12:0");
  await arcade.click("Restart");
  await arcade.click("Step");
  await expect(arcade.status).toHaveText("4 8:45");
  expect(await arcade.copy()).toMatch(/&began=\d+,720&/);
});

test("a link has the time that its player had, in another time zone too", async ({
  arcade,
}) => {
  const [{ address, variables }] = LINKS;
  await arcade.open(GALLERY + address);
  expect(await arcade.variables()).toEqual(variables);
});
