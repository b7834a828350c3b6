import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { expect, GAMES, test } from "../support/arcade";
import {
  asTheEditorPrintsIt,
  copyOfFixture,
  copyOfGame,
} from "../support/copies";
import { ROOT } from "../support/project";

/** Plays a game alone to its end, and starts it again. */
const PLAY = {
  async drats(game) {
    for (let roll = 0; roll < 200; roll++) {
      await game.press("Space");
      await game.skip(0.1);
      if ((await game.drawnText()).includes("you lose")) break;
    }
    await expectDrawn(game, "you lose");
    await game.press("r");
    await expectDrawn(game, "no target");
  },
  async "rock-dodge"(game) {
    await game.hold("ArrowLeft", 1.2);
    await expectDrawn(game, "score 1");
    await game.press("q");
    await expectDrawn(game, "final score 1");
    await game.press("r");
    await expectDrawn(game, "score 0");
  },
  async "mr-t"(game) {
    await game.hold("ArrowUp", 24);
    await expectDrawn(game, "Replay");
    await game.drawnText();
    await game.page.mouse.click(...(await game.canvasPoint(400, 380)));
    await expectDrawn(game, "Kenmore");
  },
};

export async function expectDrawn(game, text) {
  await game.skip(0.2);
  expect(await game.drawnText()).toContain(text);
}

const LIBRARIES = [
  ["1.11.13", "p5"],
  ["2.4.0", "p5-v2"],
];

const QUICK_LIBRARY = { drats: "p5", "rock-dodge": "p5-v2" };

/** Everything that a page writes to its console from now on. */
function consoleOf(page) {
  const messages = [];
  page.on("console", (message) => messages.push(message.text()));
  return messages;
}

/** Stands in for the p5.js web editor: unminified p5, and then sketch.js. */
async function editorWith(game, library) {
  const { page } = game;
  const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <script src="p5.js"></script><body><main></main><script src="sketch.js"></script>`;
  const path = join(ROOT, "node_modules", library, "lib/p5.js");
  await page.route("**/editor/", (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await page.route("**/p5.js", (route) => route.fulfill({ path }));
  // p5 2 itself asks for translations of its error messages.
  await page.route("**/*.json", (route) => route.fulfill({ json: {} }));
  return async (script) => {
    const body = asTheEditorPrintsIt(script);
    await page.route("**/sketch.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
    await game.open("http://localhost/editor/");
  };
}

function topLevelNames(script) {
  return ts
    .createSourceFile("sketch.js", script, ts.ScriptTarget.Latest)
    .statements.flatMap(
      (statement) => statement.declarationList?.declarations ?? statement,
    )
    .flatMap(({ name }) => name?.text ?? []);
}

export function testCopies(choose) {
  for (const game of GAMES) {
    for (const [version, library] of choose(
      LIBRARIES,
      ([, it]) => it === QUICK_LIBRARY[game],
    )) {
      test(`the copy of ${game} plays on p5 ${version}, with no clash of names and an empty console`, async ({
        arcade,
        other,
      }) => {
        await arcade.open(`#game=${game}`);
        const script = await arcade.copy("Copy as JavaScript");
        const openSketch = await editorWith(other, library);

        // In global mode, p5 puts every name that it has on window.
        await openSketch("function setup() { window.isReady = true; }");
        await other.page.waitForFunction(() => window.isReady, null, {
          polling: 50,
        });
        const names = topLevelNames(script);
        expect(names).toContain("COLORS");
        expect(
          await other.page.evaluate(() => [
            window.p5.VERSION,
            "circle" in window,
          ]),
        ).toEqual([version, true]);
        expect(
          await other.page.evaluate(
            (names) => names.filter((name) => name in window),
            names,
          ),
        ).toEqual([]);

        const messages = consoleOf(other.page);
        await openSketch(script);
        await other.page.locator("canvas[width='800']:visible").waitFor();
        await PLAY[game](other);
        expect(messages).toEqual([]);
      });
    }
  }

  for (const game of choose(GAMES, (it) => it === "rock-dodge")) {
    test(`the download of ${game} plays from disk, can be changed, and shows a mistake`, async ({
      arcade,
      other,
      context,
      errors,
    }, info) => {
      await arcade.open(`#game=${game}`);
      const script = await arcade.copy("Copy as JavaScript");
      const download = await arcade.download("Download");
      expect(download.suggestedFilename()).toBe(`${game}.html`);
      const path = info.outputPath("game.html");
      await download.saveAs(path);
      const text = readFileSync(path, "utf8");
      const start = text.indexOf(script.replaceAll("\r\n", "\n"));
      expect(start).toBeGreaterThan(0);
      expect(start).toBeLessThan(400);
      expect(text).toContain("GNU LESSER GENERAL PUBLIC LICENSE");
      expect(text).toContain("END OF TERMS AND CONDITIONS");

      await context.setOffline(true);
      await other.open(pathToFileURL(path).href);
      await PLAY[game](other);

      const line = text
        .slice(0, text.indexOf("p.createCanvas"))
        .split("\n").length;
      writeFileSync(path, text.replace("p.createCanvas", "p.makeCanvas"));
      await other.open(pathToFileURL(path).href);
      await expect(other.alert).toContainText(
        new RegExp(`Line ${line}: .*makeCanvas`),
      );
      expect(errors.splice(0)).toEqual(["p.makeCanvas is not a function"]);
    });
  }

  for (const [version, library] of LIBRARIES) {
    for (const [name, makeCopy] of choose(
      [
        ["starter", copyOfGame],
        ["flappy.ts", copyOfFixture],
        ["pong.js", copyOfFixture],
        ["snake.js", copyOfFixture],
      ],
      ([it]) => it === "pong.js" && library === "p5",
    )) {
      test(`the copy of ${name} moves on p5 ${version}, with an empty console`, async ({
        arcade,
        page,
      }) => {
        const openSketch = await editorWith(arcade, library);
        const messages = consoleOf(page);
        await openSketch(makeCopy(name));
        const canvas = page.locator("canvas:visible");
        const picture = async () => {
          await arcade.play(0.3);
          return canvas.evaluate((element) => element.toDataURL());
        };
        await canvas.waitFor();
        expect((await picture()) === (await picture())).toBe(false);
        expect(messages).toEqual([]);
      });
    }
  }

  for (const [version, library] of choose(LIBRARIES, ([, it]) => it === "p5")) {
    test(`on p5 ${version}, a copy's held arrows and Space scroll nothing, but a text box has its keys`, async ({
      arcade,
      page,
    }) => {
      await page.setViewportSize({ width: 300, height: 200 });
      const openSketch = await editorWith(arcade, library);
      await openSketch(copyOfGame("rock-dodge"));
      await page.locator("canvas:visible").waitFor();

      for (const key of ["ArrowRight", "ArrowDown", "Space"]) {
        for (let repeat = 0; repeat < 3; repeat++)
          await page.keyboard.down(key);
        await page.keyboard.up(key);
      }
      await arcade.realFrames(30); // a scroll by key is animated
      expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);

      // The page can scroll, so the check above could have failed.
      await page.keyboard.press("End");
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

      await page.evaluate(() =>
        document.body.append(document.createElement("input")),
      );
      await page.locator("input").pressSequentially("a b");
      await expect(page.locator("input")).toHaveValue("a b");
    });
  }
}
