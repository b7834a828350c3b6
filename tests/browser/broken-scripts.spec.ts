// Scripts that a bare page would leave out, or would read in its own way.
import { expect, test } from "../support/arcade";
import { linkToSketch } from "../support/own-sketch";

const open = (arcade, files) =>
  arcade.open(linkToSketch(files, { steps: 1, panels: ["Source"] }));
const draws = (value) => `function draw() { text(${value}, 9, 19); }`;

test("types in a .js file are an error that offers to rename it", async ({
  arcade,
}) => {
  await open(arcade, { "sketch.js": draws("1") });
  await arcade.source.paste(`let n: number = 7;\n${draws("n")}`);
  await expect(arcade.source.problems).toHaveText([
    /line 1 This line is TypeScript/,
  ]);
  await arcade.click("Rename it to sketch.ts");
  await expect(arcade.status).toHaveText("7");
  await expect(arcade.source.problems).toHaveCount(0);
  expect(await arcade.source.text()).toContain("n: number");
});

test("a game runs without a script that does not parse, but an edit that breaks one waits", async ({
  arcade,
}) => {
  await open(arcade, {
    "junk.js": "\nlet a = ;",
    "word.js": 'let word = "a";',
    "sketch.js": draws("word"),
  });
  await expect(arcade.status).toHaveText("a");
  await expect(arcade.source.problems).toHaveText([/junk.js, line 2/]);
  await arcade.source.open("sketches/my-sketch/word.js");
  await arcade.source.paste("let word = ;");
  await expect(arcade.source.problems).toHaveText([/word.js, line 1/]);
  await expect(arcade.status).toHaveText("a");
});

test("a var with a name of the browser's, or of p5's, does what it does on a bare page", async ({
  arcade,
}) => {
  const sketch = `var top = 9, name = name + 5, circle = 2;\n${draws("[typeof top, name, typeof circle].join()")}`;
  await open(arcade, { "sketch.js": sketch });
  await expect(arcade.status).toHaveText("object,5,function");
  await arcade.goTo(0);
  await arcade.goTo(1);
  await expect(arcade.status).toHaveText("object,5,function");
});
