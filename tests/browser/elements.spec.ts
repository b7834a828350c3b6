// A sketch's buttons, sliders and words.
import { expect, test } from "../support/arcade";
import { expectClean } from "../support/axe";
import { PHONE } from "../support/fingers";

const SKETCH = `let presses = 0, size, slider, at = "";
function setup() {
  createCanvas(400, 200);
  createButton("<b>More</b>").position(300, 20).mousePressed(() => presses++);
  createP("<i id='theirs'>Size</i>");
  slider = createSlider(0, 1, 0.5, 0.25);
}
function draw() {
  size = slider.value();
  background(200);
  text([presses, size, at].join(" "), 9, 9);
}
function mouseClicked() {
  if (mouseX < 250 && mouseY < 200) at = [mouseX, mouseY].map((it) => Math.round(it / 10)).join();
}`;

async function useAll(arcade) {
  const { page } = arcade;
  await arcade.play(0.1);
  await arcade
    .button("More")
    .and(page.locator("#screen *, main > button"))
    .click();
  await arcade.play(0.1);
  await arcade
    .button("More")
    .and(page.locator("#screen *, main > button"))
    .press("Enter");
  await arcade.play(0.1);
  const slider = page.locator("#screen [type=range], main > [type=range]");
  await slider.click({ position: { x: 2, y: 6 } });
  await arcade.play(0.1);
  await slider.press("ArrowRight");
  // The canvas is at the top left of all that is shown.
  const { x, y, width } = await page.locator("#screen, canvas").boundingBox();
  await page.mouse.click(x + width / 4, y + width / 8);
  await arcade.play(0.1);
  expect(await arcade.textOnShow()).toBe("2 0.25 10,5");
}

async function expectAllInSight(page, selector) {
  await expect(page.locator(selector)).not.toHaveCount(0);
  for (const part of await page.locator(selector).all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
}

test("they work by mouse and keyboard, rewind, go in a link, and work in a Download @quick", async ({
  arcade,
  page,
  other,
}) => {
  await arcade.openFiles({ "sketch.js": SKETCH });
  await useAll(arcade);
  await expect(page.locator("#theirs")).toHaveCount(0);
  await expectClean(page);

  // The page's control lies just over the sketch's own.
  const real = await page
    .frameLocator("#screen iframe")
    .locator("button")
    .evaluate((it) => it.getBoundingClientRect().x);
  const [screen, laid] = [
    await arcade.screen.boundingBox(),
    await page.locator("#screen [type=button]").boundingBox(),
  ];
  expect(((laid.x - screen.x) * 400) / screen.width).toBeCloseTo(real, 0);

  await other.open(await arcade.copy());
  await other.expectVariables({ presses: 2, size: 0.25 });
  await arcade.goTo(8);
  await arcade.expectVariables({ presses: 1, size: 0.5 });
  await expect(page.locator("#screen [type=range]")).toHaveValue("0.5");
  await expect(arcade.alert).toHaveCount(0);

  await arcade.openDownload();
  await useAll(arcade);
  await expectAllInSight(page, "canvas, main > :is(button, input)");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a Download fits its canvas, its own button and the keys on the screen", async ({
    arcade,
    page,
  }) => {
    await arcade.openFiles({
      "sketch.js": `let taps = 0;
        function setup() { createCanvas(400, 400); createButton("Go").mousePressed(() => taps++); }
        function draw() { background(200); text(taps, 9, 9); }
        function keyPressed() { if (key === " ") taps += 10; }`,
    });
    await arcade.openDownload();
    await arcade.play(0.1);
    await expectAllInSight(page, "canvas, button");
    expect(await page.evaluate(() => innerWidth)).toBe(PHONE.viewport.width);
    for (const name of ["Go", "Space"]) await arcade.button(name).tap();
    await expect.poll(() => arcade.textOnShow()).toBe("11");
  });

  test("with Source open, the keys keep clear of an error", async ({
    arcade,
    page,
  }) => {
    await arcade.openFiles({
      "sketch.js": `function setup() { createCanvas(400, 400); }
        function draw() {
          keyIsDown(LEFT_ARROW); keyIsDown(RIGHT_ARROW); keyIsDown(UP_ARROW); keyIsDown(DOWN_ARROW); keyIsDown(32);
          if (frameCount > 2) loadImage("https://example.org/a.png");
        }`,
    });
    await arcade.panel("Source");
    await arcade.play(0.1);
    await arcade.settle();
    await expect(arcade.alert).toContainText("web address");
    const messages = await page.locator(".messages").boundingBox();
    expect((await arcade.button("←").boundingBox()).y).toBeGreaterThanOrEqual(
      messages.y + messages.height,
    );
    await expectAllInSight(page, ".keys button");
  });

  test("a button that starts a waiting game, and then hides, is tapped", async ({
    arcade,
  }) => {
    await arcade.openFiles({
      "sketch.js": `function setup() {
        noLoop();
        const start = createButton("Start").mousePressed(() => { start.hide(); loop(); });
      }
      function draw() { background(0); text(frameCount > 3, 9, 9); }`,
    });
    await arcade.open(await arcade.copy("Copy link to play"));
    await arcade.play(0.1);
    await arcade.button("Start").tap();
    await arcade.play(0.2);
    expect(await arcade.textOnShow()).toBe("true");
    await expect(arcade.button("Start")).toHaveCount(0);
  });
});
