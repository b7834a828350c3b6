import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/arcade";
import { linkToSketch } from "../support/own-sketch";
import { quickCases } from "../sweeps/cases";
import { testSameAsP5 } from "../sweeps/same-as-p5";

testSameAsP5(quickCases);

test("the order of the scripts is in sight, and a new one is kept and goes in a Download", async ({
  arcade,
  page,
}) => {
  const files = {
    "a.js": 'var word = "a";',
    "b.js": 'var word = "b";',
    "sketch.js": "var top = 9;\nfunction draw() { text(word, 9, 19); }",
  };
  await arcade.open(linkToSketch(files, { steps: 1, panels: ["Source"] }));
  await expect(arcade.status).toHaveText("b");
  await arcade.source.open("sketches/my-sketch/b.js");
  await arcade.click("Run earlier");
  await expect(
    page.getByText("Runs in this order: b.js, a.js, sketch.js"),
  ).toBeVisible();
  await arcade.settle();
  await page.reload();
  await expect(arcade.status).toHaveText("a");

  await expect(arcade.source.problems).toHaveText([
    /line 1 The browser already uses the name “top”/,
  ]);
  await arcade.click("Download");
  await expect(page.getByRole("dialog")).toContainText(
    "sketch.js, line 1: The browser already uses the name “top”.",
  );
  const file = await arcade.download("Download anyway");
  expect(readFileSync(await file.path(), "utf8")).toMatch(
    /word = "b";[^]*word = "a";/,
  );
});

test("a replay that differs only in its picture is noticed", async ({
  arcade,
}) => {
  const text = `function draw() {
    background(255);
    for (const [i, level] of crypto.getRandomValues(new Uint8Array(10)).entries()) { fill(level); rect(i * 10, 0, 10, 100); }
  }`;
  await arcade.open(linkToSketch({ "sketch.js": text }));
  await arcade.click("Play");
  await arcade.play(0.1);
  await arcade.pause();
  await arcade.click("Back");
  await expect(arcade.alert).toContainText("the picture is different");
});

test("draw waits for an async setup, and a Download sees all its pixels and R on any keyboard", async ({
  arcade,
  page,
}) => {
  const text = `var seen = [];
    let word = "early";
    async function setup() {
      createCanvas(40, 30);
      await new Promise((done) => setTimeout(done, 100));
      word = "ready";
    }
    function draw() { loadPixels(); seen[0] ??= [word, pixels.length / 4].join(); }
    function keyPressed() { seen.push(key === "r"); }`;
  await arcade.open(linkToSketch({ "sketch.js": text }, { steps: 10 }));
  expect(await arcade.canvas.evaluate(() => window.seen)).toEqual([
    "ready,1200",
  ]);

  const path = test.info().outputPath("game.html");
  await (await arcade.download("Download")).saveAs(path);
  await arcade.open(pathToFileURL(path).href);
  await expect
    .poll(() => arcade.play(0.05).then(() => page.evaluate(() => window.seen)))
    .toEqual(["ready,1200"]);
  const isSearchStopped = await page.evaluate(() => {
    const send = (type) =>
      document.body.dispatchEvent(
        new KeyboardEvent(type, {
          key: "к",
          code: "KeyR",
          bubbles: true,
          cancelable: true,
        }),
      );
    return send("keydown") && !send("keypress");
  });
  expect([isSearchStopped, await page.evaluate(() => window.seen[1])]).toEqual([
    true,
    true,
  ]);
});

test("a slow setup is called slow, and can be let finish", async ({
  arcade,
}) => {
  // An event's time is real, so this takes two seconds on any machine.
  const text = `function setup() {
    const realTime = () => new Event("").timeStamp;
    for (const end = realTime() + 2000; end - realTime() > 0; );
    text("done", 9, 19);
  }`;
  await arcade.open(linkToSketch({ "sketch.js": text }));
  await expect(arcade.alert).toContainText("It may only be slow");
  await arcade.click("Let it go on");
  await expect(arcade.status).toHaveText("done");
  await expect(arcade.alert).toHaveCount(0);
});
