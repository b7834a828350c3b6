// What a Download keeps, and that it runs the very text that it was given.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/arcade";

const SCORING = `function setup() { storeItem("runs", getItem("runs") + 1); }
function draw() { background(220); text(getItem("runs") + " " + Object.keys(localStorage).length, 9, 9); }
function keyPressed() {
  if (key === "c") { localStorage.clear(); sessionStorage.clear(); }
  if (key === "s") clearStorage();
}`;

for (const where of ["from disk", "on one site"])
  test(`${where}, each Download has a score of its own, and can clear nothing else`, async ({
    arcade,
    page,
  }) => {
    await arcade.openFiles({ "sketch.js": SCORING });
    const file = await arcade.download("Download");
    const folder = test.info().outputPath();
    for (const name of ["a.html", "b.html"])
      copyFileSync(await file.path(), join(folder, name));
    await page.route("http://localhost/**", (route) =>
      route.fulfill({
        path: join(folder, new URL(route.request().url()).pathname),
      }),
    );
    const base =
      where === "from disk" ? pathToFileURL(folder).href : "http://localhost";
    async function expectOnOpening(name, text) {
      await arcade.open(`${base}/${name}`);
      await expect.poll(() => arcade.textOnShow()).toBe(text);
    }
    /** A frame of the page has the browser's own storage, as any other page there does. */
    const asNeighbour = (act) =>
      page
        .evaluate(
          `(${act})(document.body.appendChild(document.createElement("iframe")).contentWindow)`,
        )
        .finally(() =>
          page.evaluate(() => document.querySelector("iframe").remove()),
        );

    await expectOnOpening("a.html", "1 2");
    await asNeighbour((it) => {
      it.localStorage.theirs = it.localStorage.theirsp5TypeID = "kept";
      it.sessionStorage.theirs = "kept";
    });
    await expectOnOpening("a.html?from=chat", "2 2");
    for (const key of ["s", "c"]) {
      await expectOnOpening("b.html", "1 2");
      await arcade.press(key);
      expect(await arcade.textOnShow()).toBe("null 0");
    }
    await expectOnOpening("a.html", "3 2");
    expect(
      await asNeighbour((it) => [
        it.localStorage.theirs,
        it.sessionStorage.theirs,
      ]),
    ).toEqual(["kept", "kept"]);
  });

test("in a sandboxed frame, which has no storage, a Download still keeps a score", async ({
  arcade,
  page,
}) => {
  await arcade.openFiles({ "sketch.js": SCORING });
  const html = readFileSync(
    await (await arcade.download("Download")).path(),
    "utf8",
  );
  await page.goto("about:blank");
  await page.setContent('<iframe sandbox="allow-scripts"></iframe>');
  await page.locator("iframe").evaluate((it, html) => (it.srcdoc = html), html);
  const canvas = page.frameLocator("iframe").locator("canvas");
  expect(await canvas.evaluate(() => window.getItem("runs"))).toBe(1);
});

test("raw text that would end a script is the same in a Download, and when that is opened", async ({
  arcade,
}) => {
  const raw = "</script> <!-- \\x3C/script> <\\/script>";
  await arcade.openFiles({
    "sketch.js": `function draw() { text(String.raw\`${raw}\`, 9, 9); }`,
  });
  const path = await arcade.openDownload();
  await expect.poll(() => arcade.textOnShow()).toBe(raw);
  await arcade.openFiles({ "game.html": readFileSync(path) });
  await expect.poll(() => arcade.textOnShow()).toBe(raw);
});
