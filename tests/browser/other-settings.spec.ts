// Browsers that are old, that translate the page, or that force its colours.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/arcade";
import { GALLERY, ROOT } from "../support/project";

test("the build has nothing in it that the oldest browsers in the README lack @quick", async ({
  arcade,
  page,
}) => {
  await arcade.load();
  const css = (await page.locator("style").allTextContents()).join("\n");
  expect(css).toContain(".game-page");
  for (const tooNew of [
    /\dcq[whib]|\ddvh|@container/,
    /@media[^{]*[<>]/,
    /content:[^;}]*\/ *["']/,
    /color-mix\(|light-dark\(|&/,
  ])
    expect(css).not.toMatch(tooNew);

  expect(css).not.toContain(":has(");

  // Safari before 16.4 cannot parse a script that has a lookbehind in a pattern.
  const script = await page.locator("#main-part").textContent();
  expect(script.length).toBeGreaterThan(100_000);
  expect(script.match(/\(\?<[=!].{20}/g)).toBeNull();
});

test("iPadOS 15 is told so, with the README's minimum", async ({
  arcade,
  page,
  errors,
}) => {
  await page.addInitScript(
    () => delete CanvasRenderingContext2D.prototype.roundRect,
  );
  await page.goto(`${GALLERY}#game=drats`);
  await expect(arcade.alert).toContainText("too old");
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  const versions = (await arcade.alert.textContent()).match(/\w+ \d+(\.\d)?/g);
  expect(versions).toHaveLength(3);
  for (const version of versions) expect(readme).toContain(version);
  errors.length = 0; // the rest of the page has nowhere to go
});

test("a translation leaves code and names alone, and Variables stays live", async ({
  arcade,
  page,
}) => {
  await arcade.open("#game=drats&rolls=5,6");
  await arcade.source.open();
  await arcade.panel("Variables");
  const code = () =>
    page
      .locator(".cm-content, .files, table, #title, kbd, code")
      .allTextContents();
  const before = await code();
  // As Chrome does it: each piece of text is replaced by an element.
  await page.evaluate(() => {
    const walker = document.createTreeWalker(
      document.querySelector("#page"),
      NodeFilter.SHOW_TEXT,
    );
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      (it) => it.parentElement.translate && /\w\w/.test(it.data),
    ))
      text.replaceWith(
        Object.assign(document.createElement("font"), {
          textContent: "traduit",
        }),
      );
  });
  await expect(page.locator("#restart")).toHaveText("traduit");
  expect(await code()).toEqual(before);
  await arcade.press("Space", 2);
  await expect(page.getByRole("row", { name: /^score/ })).toContainText("6");
  await expect(arcade.status).toContainText("score 6");
});

test.describe("with forced colours", () => {
  test.use({ forcedColors: "active" });

  test("what is on, chosen or marked looks unlike what is not", async ({
    arcade,
    page,
  }) => {
    await arcade.open("#game=drats&rolls=5");
    await arcade.source.open();
    await arcade.source.replace("    score = 0;", "    score = 1;");
    await arcade.panel("Variables");
    await arcade.click("Slow motion");
    await arcade.press("Space");
    const lookOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((it) => {
          const {
            outlineStyle,
            borderLeftWidth,
            borderLeftColor,
            textDecorationLine,
          } = getComputedStyle(it);
          return [
            outlineStyle,
            borderLeftWidth,
            borderLeftColor,
            textDecorationLine,
          ].join();
        });
    for (const [on, off] of [
      ["#slow", "#restart"],
      ["[aria-expanded=true]", "[aria-expanded=false]"],
      [".files [aria-pressed=true]", ".files [aria-pressed=false]"],
      ["td.changed", "td:not(.changed)"],
      [".cm-line.edited", ".cm-line:not(.edited)"],
    ])
      expect(await lookOf(on), on).not.toBe(await lookOf(off));
  });
});
