// Replacing and renaming a work's files. tests/gallery/work-files.test.ts has the rules.
import { zipSync } from "fflate";
import { expect, test } from "../support/arcade";
import { addFiles, png, wav } from "../support/media";

const square = (side) => png(side, side, [255, 0, 0]);

async function openGame(arcade, files) {
  const entries = Object.entries(files).map(([path, it]) => [
    path,
    Buffer.from(it),
  ]);
  await arcade.openFiles({ "Game.zip": zipSync(Object.fromEntries(entries)) });
  await arcade.panel("Source");
}

async function expectText(arcade, text) {
  await arcade.settle();
  await arcade.play(1);
  await expect(arcade.status).toHaveText(text);
  await expect(arcade.alert).toHaveCount(0);
}

const tabsOf = ({ page }) =>
  page.getByRole("group", { name: "Main files" }).getByRole("button");

test("newer files replace those in folders, with a question for the code and one for the rest", async ({
  arcade,
  page,
}) => {
  const names = [
    "art/walk1.png",
    "art/walk2.png",
    "hero/hit.png",
    "boss/hit.png",
  ];
  await openGame(arcade, {
    "sketch.js": `import { wings } from "./js/Bird.js";
      let all;
      window.preload = () => (all = ${JSON.stringify(names)}.map((it) => loadImage(it)));
      window.setup = () => {};
      window.draw = () => text([wings, ...all.map((it) => it.width)].join(" "), 9, 9);`,
    "js/Bird.js": "export const wings = 1;",
    ...Object.fromEntries(names.map((it) => [it, square(1)])),
  });
  const before = await tabsOf(arcade).allTextContents();
  await addFiles(arcade, {
    "Bird.js": "export const wings = 2;",
    "walk1.png": square(3),
    "walk2.png": square(4),
    "hit.png": square(5),
  });
  for (const [question, answer] of [
    ["“Bird.js”", "Replace"],
    ["“art/walk1.png” and 1 more", "Replace"],
    ["hit.png”", "Replace boss/hit.png"],
  ])
    await page
      .getByRole("dialog", { name: question })
      .getByRole("button", { name: answer })
      .click();
  await expectText(arcade, "2 3 4 1 5");
  await expect(tabsOf(arcade)).toHaveText(before);
});

test("a picture that is too large is refused by name, and the others are added", async ({
  arcade,
}) => {
  const huge = square(1);
  for (const at of [16, 20]) huge.writeUInt32BE(20_000, at);
  await arcade.open("#new");
  await addFiles(arcade, { "huge.png": huge, "small.png": square(1) });
  await expect(arcade.alert).toContainText(/“huge.png”.*20,000 × 20,000/);
  await expect(tabsOf(arcade)).toHaveText(["sketch.js", "small.png"]);
});

test("the game goes on after a sound and a file of code are renamed, and after undo and redo", async ({
  arcade,
  page,
}) => {
  await openGame(arcade, {
    "sketch.js": `import { word } from "./words.js";
      let jump;
      window.preload = () => (jump = loadSound("jump"));
      window.setup = () => {};
      window.draw = () => text(word + jump.duration(), 9, 9);`,
    "words.js": `export const word = "jump";`,
    "jump.wav": wav(1),
  });
  async function expectFiles(...names) {
    await expect(tabsOf(arcade)).toHaveText(["sketch.js", ...names]);
    await expectText(arcade, "jump1");
  }
  for (const [old, name] of [
    ["jump.wav", "hop"],
    ["words.js", "text"],
  ]) {
    await tabsOf(arcade).filter({ hasText: old }).click();
    await arcade.click("Rename file");
    await page.keyboard.type(`${name}\n`);
    await expect(tabsOf(arcade).filter({ hasText: name })).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    await tabsOf(arcade).first().click();
  }
  await expectFiles("text.js", "hop.wav");
  await arcade.click("Undo");
  await expectFiles("words.js", "hop.wav");
  await arcade.click("Undo");
  await expectFiles("words.js", "jump.wav");
  await arcade.click("Redo", 2);
  await expectFiles("text.js", "hop.wav");

  await arcade.click("Rename file");
  await page.keyboard.type("main\n");
  await expect(tabsOf(arcade).first()).toHaveText("main.js");
  await expectText(arcade, "jump1");
  await arcade.reload();
  await arcade.click("Play");
  await expectText(arcade, "jump1");
});
