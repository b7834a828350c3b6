// A gallery built with more folders in sketches/, some of them broken.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import OLD_LINKS from "../fixtures/links-v1-added-games.json" with { type: "json" };
import { expect, test } from "../support/arcade";
import {
  copyProject,
  lendPackages,
  mustRun,
  removeFolder,
  ROOT,
  scratchFolder,
} from "../support/project";

const THROW = 'throw new Error("<b>oops</b>");';
const FORMS =
  'forms = [p.random(), p.random(10), p.random(30, 20), p.random(["a", "b"])];';

// Copies of the starter, each with some edits to its sketch.
const FOLDERS = {
  "My Game": [],
  "in-import": [["const BASKET_Y", `${THROW} const BASKET_Y`]],
  "in-setup": [
    ["p.createCanvas(800, 500);", `p.createCanvas(800, 500); ${THROW}`],
  ],
  "in-update": [["if (!game.playing) return;", `if (star.y > 30) ${THROW}`]],
  "in-display": [["p.background(", `if (star.y > 30) ${THROW} p.background(`]],
  "in-key": [["if (event.key", `${THROW} if (event.key`]],
  forms: [
    [
      "function dropStar(): void {",
      `let forms; function dropStar() { ${FORMS}`,
    ],
    ["...game, star", "...game, star, forms"],
    ["p.background(", "p.random(); p.background("],
  ],
};

let folder, gallery;

test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  folder = scratchFolder();
  copyProject(folder);
  lendPackages(folder);
  for (const [name, edits] of Object.entries(FOLDERS)) {
    cpSync(join(folder, "sketches/starter"), join(folder, "sketches", name), {
      recursive: true,
    });
    const path = join(folder, "sketches", name, "sketch.ts");
    writeFileSync(
      path,
      edits.reduce(
        (text, edit) => text.replace(...edit),
        readFileSync(path, "utf8"),
      ),
    );
  }
  const keyless = join(folder, "sketches/keyless");
  cpSync(join(folder, "sketches/starter"), keyless, { recursive: true });
  const card = readFileSync(join(keyless, "card.ts"), "utf8");
  writeFileSync(join(keyless, "card.ts"), card.replace("keys:", "key:"));
  cpSync(join(ROOT, "tests/fixtures/first-release"), join(folder, "sketches"), {
    recursive: true,
  });
  mustRun(folder, "npm run build");
  gallery = pathToFileURL(join(folder, "dist/index.html")).href;
});
test.afterAll(() => removeFolder(folder));

test("a copy of the starter gets a card and every control, with no other edit", async ({
  arcade,
  page,
  other,
}) => {
  await arcade.open(gallery);
  await page.locator('a[href="#game=my-game"]').click();
  await arcade.hold("a", 0.5);
  await arcade.click("Back", 2);
  await arcade.click("Step");
  const variables = await arcade.variables();
  expect(variables).toMatchObject({ basketX: 400 - 29 * 8, "star.y": 29 * 3 });

  await other.open(await arcade.copy());
  expect(await other.variables()).toEqual(variables);
  expect(await arcade.copy("Copy as JavaScript")).toContain(
    "new p5(starCatch);",
  );
  await arcade.panel("Source");
  await arcade.click("lib/starter.ts");
  await expect(page.locator(".code")).toContainText("function isCaught");
  await arcade.panel("Set up");
  await expect(page.getByLabel("Seed")).toBeVisible();
  await arcade.click("Play");
  await arcade.skip(3);
  await expect(arcade.status).not.toHaveText("Playing, score 0.");
});

test("a slip in a card is named, and the other cards show", async ({
  arcade,
  page,
}) => {
  await arcade.open(gallery);
  await expect(arcade.alert).toContainText(
    'The card of sketches/keyless has "key", which a card cannot have.',
  );
  await expect(arcade.alert).toContainText(
    /sketches\/in-import could not be loaded\..*<b>oops<\/b>/,
  );
  await expect(page.getByRole("link", { name: "Drats" })).toBeVisible();
});

test("p.random keeps all of its forms, and a draw in display spoils no replay", async ({
  arcade,
}) => {
  await arcade.open(`${gallery}#game=forms&seed=period3`);
  await arcade.play(0.1);
  await arcade.hold("r", 0.1);
  const played = await arcade.variables();
  const [plain, upTo, between, item] = played.forms.map((row) =>
    JSON.parse(row.slice(2)),
  );
  expect([
    Math.floor(plain),
    Math.floor(upTo / 10),
    Math.floor(between / 10),
  ]).toEqual([0, 0, 2]);
  expect(["a", "b"]).toContain(item);
  await arcade.press("b");
  await arcade.press("n");
  expect(await arcade.variables()).toEqual(played);
});

for (const name of ["in-setup", "in-update", "in-display", "in-key"]) {
  test(`an error ${name} is shown with its line, and the other games still work`, async ({
    arcade,
    page,
  }) => {
    const path = `sketches/${name}/sketch.ts`;
    const lines = readFileSync(join(folder, path), "utf8").split("\n");
    const line = lines.findIndex((text) => text.includes(THROW)) + 1;
    await arcade.open(`${gallery}#game=${name}`);
    await arcade.hold("r", 0.5);
    await expect(arcade.alert).toHaveText(
      new RegExp(`^${path}, line ${line}(, in step \\d+)?: <b>oops</b>$`),
    );
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      "Star Catch",
    );

    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: "Drats" }).click();
    await arcade.press("Space");
    await expect(arcade.status).toContainText(/Dice \d/);
    await expect(page.locator("iframe")).toHaveCount(1);
  });
}

// Rows that the first release left out, because only the source declares them.
const MORE_ROWS = { sparks: { tint: expect.any(Number) } };

for (const { about, address, variables } of OLD_LINKS) {
  test(`a link to a card of the first release opens the same as ever: ${about}`, async ({
    arcade,
  }) => {
    await arcade.open(gallery + address);
    const opened = await arcade.variables();
    expect(opened).toEqual({ ...variables, ...MORE_ROWS[about] });
    await arcade.goTo(0);
    expect(await arcade.variables()).not.toEqual(opened);
    await arcade.timeline.press("End");
    expect(await arcade.variables()).toEqual(opened);
    await expect(arcade.alert).toHaveCount(0);

    const link = await arcade.copy();
    expect(link).toContain("&v=2&");
    await arcade.open(link);
    expect(await arcade.variables()).toEqual(opened);
  });
}
