// Where two parts of the page meet, no work is lost, and none goes to the wrong person.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade";
import { expectClean } from "../support/axe";
import { asUploads, png } from "../support/media";
import {
  loseFiles,
  storeAsVersion2,
  storedWorks,
} from "../support/page-storage";

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const SKETCH = "function draw() {\n  text(1, 9, 9);\n}\n";
const HERO = png(4, 2);
const UNWRITTEN = "// Write this function.";
const saved = async (arcade, name = "Save") =>
  JSON.parse(readFileSync(await (await arcade.download(name)).path(), "utf8"));

test("older work moves out of reach of localStorage.clear() @quick", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await page.evaluate(storeAsVersion2, JSON.parse(fixture("storage-v2.json")));
  await arcade.open();
  await expect(page.locator("#my-work a")).toHaveText(["Bird"]);
  await page.evaluate(() => localStorage.clear());
  await arcade.open();
  await page.locator("#my-work a").click();
  expect((await saved(arcade)).assets).toEqual(
    JSON.parse(fixture("saved-v2.arcade.json")).assets,
  );
});

test("a key that is typed as the page reloads is kept", async ({
  arcade,
  page,
}) => {
  await arcade.openFiles({ "sketch.js": SKETCH });
  await arcade.source.find("1");
  await page.evaluate(() => {
    // The database never answers, as if the page had gone first.
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  await arcade.keyboard.insertText("2");
  await arcade.reload();
  expect(await arcade.source.text()).toContain("text(2,");
});

test("a file that the browser has lost is named before each way out", async ({
  arcade,
  page,
}) => {
  await arcade.openFiles({ "sketch.js": SKETCH, "hero.png": HERO });
  await arcade.source.replace("1", "2");
  await page.evaluate(loseFiles);
  await arcade.reload();
  for (const way of [
    "Save",
    "Download",
    "Copy link",
    "Copy link to play",
    "Copy as JavaScript",
  ]) {
    await arcade.click(way);
    await expect(page.getByRole("dialog")).toContainText("has lost “hero.png”");
    await arcade.click("Cancel");
  }
  await arcade.click("Save");
  await saved(arcade, "Save anyway");
  await expect(page.getByText("not saved to a file")).toBeVisible();
  await arcade.click("hero.png");
  await expect(page.getByText("no longer has this file")).toBeVisible();
});

test("a second window has the first one's new picture, and keeps its own caret and undo", async ({
  arcade,
  page,
  other,
}) => {
  await arcade.openFiles({ "sketch.js": SKETCH });
  await other.open(page.url());
  await other.source.replace("9, 9", "8, 8");
  await expect(arcade.source.code).toContainText("8, 8");
  await arcade.source.replace("function", "// first\nfunction");
  await expect(other.source.code).toContainText("// first");
  await other.keyboard.type("0");
  expect(await other.source.text()).toContain("8, 80");
  for (let undo = 0; undo < 4; undo++)
    await other.keyboard.press("ControlOrMeta+z");
  expect(await other.source.text()).toBe(`// first\n${SKETCH}`);

  await expect(arcade.source.code).toContainText("9, 9");
  await arcade.click("Add file");
  await page
    .locator("dialog [type=file]")
    .setInputFiles(asUploads({ "hero.png": HERO }));
  await expect(other.button("hero.png")).toBeVisible();
  expect((await saved(other)).assets).toEqual({
    "hero.png": HERO.toString("base64"),
  });
});

test("Hand in asks before Ben takes Ana's try, and he cannot undo his way to it @quick", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&exercise");
  await page.getByLabel("Your name").fill("Ana");
  await arcade.source.replace(UNWRITTEN, "// by Ana");
  await expect(arcade.offered("Make an assignment")).toHaveCount(0);
  await arcade.click("Put back");
  await expect(page.getByRole("dialog")).toContainText("lose Ana's changes");
  await arcade.click("Cancel");

  await arcade.click("Hand in");
  await page.getByRole("dialog").getByLabel("Your name").fill("Ben");
  await arcade.keyboard.press("Enter");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "New try" })
    .click();
  await arcade.source.replace(UNWRITTEN, "// by Ben");
  for (let undo = 0; undo < 4; undo++)
    await arcade.keyboard.press("ControlOrMeta+z");
  expect(await arcade.source.text()).not.toContain("// by");

  await arcade.click("New try");
  await expect(page.getByLabel("Your name")).toHaveValue("");
  const works = await page.evaluate(storedWorks);
  expect(
    works
      .map((it) => [it.student, JSON.stringify(it.files).includes("by Ana")])
      .sort(),
  ).toEqual([
    ["Ana", true],
    ["Ben", false],
  ]);
});

test("what Ben typed before his name goes with him", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&exercise");
  await page.getByLabel("Your name").fill("Ana");
  await arcade.source.replace(UNWRITTEN, "// by Ana");
  await arcade.reload();
  await arcade.source.replace("// by Ana", "// by Ben");
  await page.getByLabel("Your name").fill("Ben");
  await arcade.keyboard.press("Enter");
  await expectClean(page);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "New try" })
    .click();
  await arcade.idle();
  const works = await page.evaluate(storedWorks);
  expect(
    works
      .map((it) => [
        it.student,
        /by (Ana|Ben)/.exec(JSON.stringify(it.files))[1],
      ])
      .sort(),
  ).toEqual([
    ["Ana", "Ana"],
    ["Ben", "Ben"],
  ]);
});

test("a teacher is asked before the solution goes out, and can remove the assignment", async ({
  arcade,
  page,
}) => {
  await arcade.openFiles({
    "copy.arcade.json": fixture("teachers-copy-v2.arcade.json"),
  });
  for (const way of [
    "Copy link",
    "Copy link to play",
    "Download",
    "Copy as JavaScript",
  ]) {
    await arcade.click(way);
    await expect(page.getByRole("dialog")).toContainText("has your solution");
    await arcade.click("Cancel");
  }
  await arcade.click("Remove the assignment");
  await arcade.click("Remove");
  await expect(arcade.button("Assignment")).toHaveCount(0);
  expect(await saved(arcade)).not.toHaveProperty("draft");
});
