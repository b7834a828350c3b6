// Sketches as tutorials write them, with no hooks and no card.
import { expect, placeOf, test } from "../support/test-gallery";
import { expectLinkToOpen, expectToRewind, look } from "../support/rewinding";

// In a wide window, a panel takes no room from the canvas, nor so any pixels.
test.use({ viewport: { width: 1600, height: 500 } });

test("Pong follows the mouse, stops at noLoop, and goes on at a click", async ({
  gallery,
  arcade,
  page,
  other,
}) => {
  await arcade.open(`${gallery}#game=pong&seed=one`);
  await arcade.skip(0.5);
  const { ballX } = await arcade.variables();
  const landing = 600 - Math.abs(600 - (ballX + 4 * 50));
  const moveTo = async (x) =>
    page.mouse.move(...(await arcade.canvasPoint(x, 200, 600)));
  await expectToRewind(arcade, async () => {
    await moveTo(landing);
    await arcade.skip(1);
  });
  await expect(arcade.status).toHaveText("score 1");
  await expectLinkToOpen(arcade, other);

  await arcade.click("Play");
  await page.mouse.move(0, 0);
  await arcade.skip(10);
  const end = await arcade.timeline.inputValue();
  await moveTo(300);
  await arcade.skip(1);
  await expect(arcade.timeline).toHaveValue(end);
  await arcade.screen.click();
  await arcade.skip(0.2);
  expect((await arcade.variables()).ballY).toBeLessThan(120);
});

test("every clock follows the steps, and the status is the drawn text", async ({
  gallery,
  arcade,
}) => {
  await arcade.open(`${gallery}#game=clocks`);
  await arcade.play(1);
  await arcade.pause();
  await arcade.skip(5);
  await arcade.expectVariables({
    frames: 60,
    pipes: 1,
    now: 1000,
    summed: expect.closeTo(1000),
    ticks: 4,
    isLate: false,
  });
  await expect(arcade.status).toHaveText("Pipes: 1 · Ticks: 4");

  const late = await expectToRewind(arcade, () => arcade.hold("t", 1));
  expect(late).toMatchObject({ frames: 71, now: 2100, isLate: true });

  await arcade.click("Play");
  await arcade.hold("x", 1);
  await arcade.expectVariables({ frames: 72 });
  await expect(arcade.alert).toContainText("timers wait until it calls loop");
});

test("all chance rewinds, and a sketch's own seed is obeyed", async ({
  gallery,
  arcade,
}) => {
  await arcade.open(`${gallery}#game=chance&seed=one`);
  await arcade.play(0.25);
  const first = await arcade.variables();
  const late = await expectToRewind(arcade, () => arcade.hold("s", 0.25));
  // The first number of p5's own generator, from a seed of 99.
  expect(late.own).toBe((99 * 1664525 + 1013904223) / 2 ** 32);

  await arcade.open(`${gallery}#game=chance&seed=two`);
  await arcade.play(0.25);
  const second = await arcade.variables();
  for (const name of ["plain", "smooth", "bell", "way.x"])
    expect(second[name], name).not.toBe(first[name]);
});

async function heard(arcade) {
  const rows = (await arcade.variables()).heard;
  return rows.map((row) => /"(.*)"/.exec(row)[1]);
}

test("a sketch gets every key but Tab and Esc, which leads to the shortcuts", async ({
  gallery,
  arcade,
  page,
}) => {
  await arcade.open(`${gallery}#game=hands`);
  await arcade.button("Pause").hover();
  const tip = page.locator(".tip:visible");
  expect(
    await tip.evaluate((it) => getComputedStyle(it, "::before").content),
  ).toContain("Esc, then");
  const keys = [
    "p",
    "b",
    "f",
    "Shift",
    "A",
    "Delete",
    "'",
    "Enter",
    "F2",
    "Alt",
  ];
  for (const key of keys) await arcade.hold(key, 0.05);
  await arcade.press("Escape");
  await arcade.press("p");
  await arcade.press("b");
  await expect(page.getByText("step 29 of 30")).toBeVisible();
  await arcade.press("Escape");
  await arcade.press("Tab");
  await arcade.press("n");
  await expect(page.getByText("step 30 of 30")).toBeVisible();
  expect((await heard(arcade)).join()).toBe(
    "p 80,b 66,f 70,Shift 16,A 65,Delete 46,' 222,Enter 13,F2 113,Alt 18",
  );
});

const DRAG = ["press left 100 50", "release 300 250", "click"];

test("a sketch gets the mouse's buttons and drags", async ({
  gallery,
  arcade,
  page,
  other,
}) => {
  await arcade.open(`${gallery}#game=hands`);
  await arcade.play(0.05);
  const moveTo = async (x, y) => {
    await page.mouse.move(...(await arcade.canvasPoint(x, y, 400)));
    await arcade.play(0.05);
  };
  const late = await expectToRewind(arcade, async () => {
    await moveTo(100, 50);
    await page.mouse.down();
    await moveTo(300, 250);
    await page.mouse.up();
    await moveTo(20, 30);
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await arcade.play(0.05);
  });
  expect(late).toMatchObject({ x: 20, y: 30, isDown: false });
  expect(await heard(arcade)).toEqual([
    ...DRAG,
    "press right 20 30",
    "release 20 30",
  ]);
  await expectLinkToOpen(arcade, other);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a finger is the mouse", async ({ gallery, arcade, page, context }) => {
    await arcade.open(`${gallery}#game=hands`);
    await arcade.play(0.05);
    const session = await context.newCDPSession(page);
    async function touch(type, ...place) {
      const [x, y] = await arcade.canvasPoint(...place, 400);
      const touchPoints = type === "touchEnd" ? [] : [{ x, y }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await arcade.realFrames(2); // a move waits for the browser's next frame
      await arcade.play(0.05);
    }
    await expectToRewind(arcade, async () => {
      await page.evaluate(() => scrollTo(0, 0));
      await touch("touchStart", 100, 50);
      await touch("touchMove", 300, 250);
      await touch("touchEnd", 300, 250);
    });
    expect(await heard(arcade)).toEqual(DRAG);

    // A new stroke is not joined to the end of the last.
    await page.evaluate(() => scrollTo(0, 0));
    await touch("touchStart", 20, 30);
    await touch("touchEnd", 20, 30);
    await arcade.expectVariables({ x: 20, jump: 0 });
  });
});

test("a sketch that measures its window opens the same in any", async ({
  gallery,
  arcade,
  other,
}) => {
  await arcade.open(`${gallery}#game=window-sized`);
  await arcade.play(0.05);
  const played = await look(arcade);
  expect(played.variables).toMatchObject({ "sizes.width": 800 });
  await other.page.setViewportSize({ width: 1900, height: 1100 });
  await other.open(await arcade.copy());
  expect(await look(other)).toEqual(played);
});

test("Variables shows vectors, a grid and a long fraction readably", async ({
  gallery,
  arcade,
  page,
}) => {
  await arcade.open(`${gallery}#game=values`);
  await arcade.play(0.05);
  const variables = await arcade.variables();
  expect(
    Object.keys(variables).filter((name) => name.startsWith("position")),
  ).toEqual(["position.x", "position.y"]);
  expect(variables.grid).toEqual(["0 0 0 0", "1 0 0 3"]);
  expect(variables.distance).toBe(226.72437598370016 + 3);

  const cell = page.getByRole("row", { name: "distance" }).getByRole("cell");
  await expect(cell).toHaveAttribute("data-was", "was 228.724…");
  expect(await cell.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const oldInGrid = await page
    .getByRole("table", { name: "grid" })
    .getByTitle("3, was 2")
    .evaluate((it) => getComputedStyle(it, "::after").content);
  expect(oldInGrid).toContain("was 2");
});

test("files share their names, and variables need no declaring, as in a page", async ({
  gallery,
  arcade,
}) => {
  await arcade.open(`${gallery}#game=tabs`);
  await arcade.hold("a", 0.05);
  expect(await arcade.variables()).toEqual({
    frameCount: 3,
    frames: 3,
    score: 1,
    "pet.x": 6,
  });
});

test("a slip in either mode gets a message that says what to write", async ({
  gallery,
  arcade,
}) => {
  await arcade.open(`${gallery}#game=no-p`);
  await arcade.play(0.05);
  await expect(arcade.alert).toHaveText(
    placeOf("no-p", "ellipse", "sketch.ts"),
  );
  await expect(arcade.alert).toContainText("write p.ellipse");

  await arcade.open(`${gallery}#game=too-soon`);
  await expect(arcade.alert).toHaveText(placeOf("too-soon", "random"));
  await expect(arcade.alert).toContainText("give it its value in setup");

  await arcade.page.goto(`${gallery}#game=inner-setup`);
  await expect(arcade.alert).toHaveText(placeOf("inner-setup", "setup"));
  await expect(arcade.alert).toContainText("Write p.setup = () => {");
});
