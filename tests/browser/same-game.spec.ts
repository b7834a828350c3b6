// Files, fingers and elements give one game: on a bare page with p5, in the gallery and in a Download.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "../support/arcade";
import { Fingers, PHONE } from "../support/fingers";
import { blinkingGif, png, ttf } from "../support/media";
import { linkToSketch } from "../support/own-sketch";
import { ROOT } from "../support/project";

const RED = png(4, 2, [255, 0, 0]);
const FONT = ttf();

function openCase(arcade, name) {
  const bytes = readFileSync(join(ROOT, "tests/fixtures/cases", name));
  return arcade.openFiles(
    name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes },
  );
}
const expectText = (arcade, text, where) =>
  expect.poll(() => arcade.textOnShow(), where).toBe(text);

/** These files on a web site, with p5 and nothing of ours. */
async function openBare(arcade, files) {
  const all = {
    "": '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body><main></main><script src="p5.js"></script><script src="sketch.js"></script>',
    "p5.js": readFileSync(join(ROOT, "node_modules/p5/lib/p5.min.js")),
    ...files,
  };
  const types = { "": "text/html", gif: "image/gif" };
  await arcade.page.route("http://localhost/bare/**", (route) => {
    const name = decodeURIComponent(route.request().url().split("/bare/")[1]);
    const contentType =
      types[name.split(".").pop()] ?? "application/octet-stream";
    return route.fulfill({ contentType, body: all[name] });
  });
  await arcade.open("http://localhost/bare/");
}

const base64 = (bytes) => Buffer.from(bytes).toString("base64");
const showing = (value, preload) => `let a, b, c, seen = new Set();
  function preload() { ${preload} }
  function setup() { createCanvas(200, 100); }
  function draw() { background(255); text(${value}, 9, 90); }`;

for (const [name, text, sketch, files] of [
  [
    "a data: address, written out or worked out",
    "255,0,0,255 4 3 x|y",
    showing(
      '[a.get(1, 1), b.width, c.lives, seen.join("|")].join(" ")',
      `a = loadImage("data:image/png;base64,${base64(RED)}");
      b = loadImage("data:image/svg+xml," + encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>'));
      c = loadJSON("data:application/json;base64," + btoa('{"lives":3}'));
      seen = loadStrings("data:text/plain,x%0Ay");`,
    ),
  ],
  [
    "an escaped name",
    "4 4",
    showing(
      'a.width + " " + b.width',
      'a = loadImage("p%C3%A1jaro%201.png"); b = loadImage("a%2Bb.png");',
    ),
    { "pájaro 1.png": RED, "a+b.png": RED },
  ],
  [
    "a null callback",
    "lines",
    showing(
      "[...seen].join()",
      `loadImage("bird.png", null, () => seen.add("failed"));
      loadImage("bird.png", undefined, () => seen.add("failed"));
      loadStrings("w.txt", null, () => seen.add("lines"));`,
    ),
    { "bird.png": RED, "w.txt": "a" },
  ],
  [
    "a loaded font, used by its name",
    "true",
    showing(
      '(textFont("icons"), textSize(20), Math.round(textWidth("\\uea60\\uea61")) === 40)',
      'loadFont("icons.ttf");',
    ),
    { "icons.ttf": FONT },
  ],
  [
    "one GIF loaded twice, and one copy resized",
    "0,0,255,255 255,0,0,255",
    showing(
      '(a.width < 9 && a.resize(9, 9), image(a, 0, 0), image(b, 50, 0, 9, 9), seen.add(get(54, 4).join()), [...seen].sort().join(" "))',
      'a = loadImage("blink.gif"); b = loadImage("blink.gif");',
    ),
    { "blink.gif": blinkingGif() },
  ],
  [
    "a list of lines that is cloned",
    "a,b",
    showing("structuredClone(a).join()", 'a = loadStrings("w.txt");'),
    { "w.txt": "a\nb" },
  ],
])
  test(`the same as p5: ${name}`, async ({ arcade }) => {
    const all = { "sketch.js": sketch, ...files };
    await openBare(arcade, all);
    await expectText(arcade, text, "on a bare page");
    await arcade.openFiles(all);
    await expectText(arcade, text, "in the gallery");
    await arcade.click("Restart");
    await expectText(arcade, text, "after Restart");
    await arcade.pause();
    await expect(arcade.alert).toHaveCount(0);
    await arcade.openDownload();
    await expectText(arcade, text, "in a Download");
  });

test("the large copy of a GIF shows four whole colours, also after Restart", async ({
  arcade,
}) => {
  await openCase(arcade, "gif-shared-frames.zip");
  await arcade.click("Restart");
  const colors = new Set();
  for (let frame = 0; frame < 10; frame++) {
    await arcade.play(0.1);
    const corner = await arcade.canvas.evaluate((it) => {
      const at = (35 * it.width) / 300;
      return it.getContext("2d").getImageData(at, at, 1, 1).data.join();
    });
    colors.add(corner);
  }
  expect(colors.size).toBe(4);
});

test("a data: address that is met in play is loaded, and rewinds", async ({
  arcade,
}) => {
  await arcade.openFiles({
    "sketch.js": `let seen = 0;
      function draw() {
        if (frameCount === 5) loadImage("data:image/png;base64,${base64(RED)}", (it) => (seen = it.width));
        background(255); text(frameCount + " " + seen, 9, 9);
      }`,
  });
  await arcade.play(0.2);
  expect(await arcade.textOnShow()).toBe("13 4");
  await arcade.goTo(3);
  await arcade.expectVariables({ seen: 0 });
  await expect(arcade.alert).toHaveCount(0);
});

test("a damaged data: address is named", async ({ arcade }) => {
  await arcade.openFiles({
    "sketch.js":
      'function setup() {\n  loadImage("data:image/png;base64,AAAA");\n}',
  });
  await expect(arcade.alert).toContainText(
    /line 2: “data:image\/png;base64,AAAA” is damaged/,
  );
});

test("each kind of file that is used too soon gets a note, with its line", async ({
  arcade,
}) => {
  await openCase(arcade, "loaded-too-soon.zip");
  for (const note of [
    /line 3: “bird.png” is used too soon[^“]*use it in setup/,
    /line 4: “w.txt” is used too soon[^“]*load it in preload/,
    /line 4: “l.json” is used too soon/,
  ])
    await expect(arcade.alert).toContainText(note);
});

test("the first draw is too soon for data, and for a picture that is drawn only once", async ({
  arcade,
}) => {
  await arcade.openFiles({
    "sketch.js": `let level, bird, font, unused, words, given;
      function preload() { words = loadStrings("fine.txt"); }
      function setup() {
        level = loadJSON("level.json");
        bird = loadImage("bird.png");
        font = loadFont("icons.ttf");
        unused = loadStrings("fine.txt");
        loadStrings("fine.txt", (it) => (given = it.length));
        noLoop();
      }
      function draw() { image(bird, 0, 0); textFont(font); text(level.lives + words.length, 9, 9); }`,
    "level.json": '{"lives":3}',
    "fine.txt": "a",
    "bird.png": RED,
    "icons.ttf": FONT,
  });
  await arcade.play(0.1);
  await arcade.variables();
  const notes = await arcade.alert.textContent();
  expect(notes.match(/line \d+: “.*?”/g).sort()).toEqual([
    "line 4: “level.json”",
    "line 5: “bird.png”",
    "line 6: “icons.ttf”",
  ]);
});

test("a picture that is too large is refused by name, in a link and in a Download", async ({
  arcade,
  errors,
}) => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>';
  const refusal = "“huge.svg” is 20,000 × 20,000 pixels, which is too large";
  const sketch = 'function setup() { loadImage("huge.svg"); }';
  await arcade.open(
    linkToSketch(
      { "sketch.js": sketch },
      { media: { "huge.svg": Buffer.from(svg) } },
    ),
  );
  await expect(arcade.alert).toContainText(`line 1: ${refusal}`);
  await arcade.openDownload();
  await expect(arcade.alert).toContainText(refusal);
  expect(errors.splice(0)).toEqual([expect.stringContaining(refusal)]);
});

test("a canvas stays where it is, if its parent is not in the page", async ({
  arcade,
}) => {
  await arcade.openFiles({
    "sketch.js": `function setup() { createCanvas(99, 99).parent("holder"); }
      function draw() { text("here", 9, 9); }`,
  });
  await expectText(arcade, "here");
  await arcade.openDownload();
  await expectText(arcade, "here");
});

const LISTENING = `let seen = [];
  function note(word) { if (seen.at(-1) !== word) seen.push(word); }
  function setup() {
    createCanvas(300, 200);
    const button = createButton("Go").size(120, 60);
    for (const name of "touchStarted touchMoved touchEnded mouseOver mouseOut mousePressed mouseReleased mouseClicked doubleClicked".split(" "))
      button[name](() => note(name));
    createDiv('<button onclick="note(this.textContent)"><b>Start</b></button>');
  }
  function draw() { background(220); text(seen.join(" "), 9, 9); }
  function doubleClicked() {}
  function touchMoved() {}`;
const sketchButton = (arcade, name) =>
  arcade.button(name).and(arcade.page.locator("#screen *, body:has(canvas) *"));

test("an element hears the mouse come and go, and a button in its HTML works", async ({
  arcade,
  page,
  other,
}) => {
  const text =
    "mouseOver mousePressed mouseReleased mouseClicked mousePressed mouseReleased mouseClicked doubleClicked mouseOut Start";
  async function use(where) {
    await arcade.play(0.1);
    await sketchButton(arcade, "Go").hover();
    await arcade.play(0.1);
    await sketchButton(arcade, "Go").dblclick();
    await arcade.play(0.1);
    await sketchButton(arcade, "Start").click();
    await expectText(arcade, text, where);
    await page.mouse.move(1, 1);
  }
  await openBare(arcade, { "sketch.js": LISTENING });
  await use("on a bare page");
  await arcade.openFiles({ "sketch.js": LISTENING });
  await use("in the gallery");
  await other.open(await arcade.copy());
  await expect(other.status).toHaveText(text);
  await page.bringToFront();
  await arcade.openDownload();
  await use("in a Download");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function inBoth(arcade, use) {
    for (const where of ["in the gallery", "in a Download"]) {
      if (where === "in a Download") await arcade.openDownload();
      await arcade.play(0.1);
      await use(where);
    }
  }

  test("a comment about touches does not stop a finger from dragging", async ({
    arcade,
    page,
  }) => {
    await openCase(arcade, "slingshot.js");
    await inBoth(arcade, async (where) => {
      const fingers = await Fingers.on(page);
      await fingers.down(page.locator("#screen, canvas"));
      await arcade.play(0.1);
      await fingers.slideBy(0, 100);
      await fingers.lift();
      await expectText(arcade, "shots 1", where);
    });
  });

  test("a sketch's button works beside a touchStarted that returns false", async ({
    arcade,
  }) => {
    await openCase(arcade, "button-and-touch.js");
    await inBoth(arcade, async (where) => {
      await sketchButton(arcade, "Again").tap();
      await expectText(arcade, "touch 0 pressed 1 button 1", where);
    });
  });

  test("a tap reaches an element's touchStarted and mouseOver, and a button in its HTML", async ({
    arcade,
  }) => {
    await openCase(arcade, "button-touch-hover.zip");
    await inBoth(arcade, async (where) => {
      for (const name of ["Go", "Start"])
        await sketchButton(arcade, name).tap();
      await expectText(arcade, " touch over html", where);
    });
  });

  test("a finger holds an element down from when it lands until it lifts", async ({
    arcade,
    page,
  }) => {
    await arcade.openFiles({ "sketch.js": LISTENING });
    await inBoth(arcade, async (where) => {
      const fingers = await Fingers.on(page);
      const landed = "touchStarted mouseOver mousePressed";
      await fingers.down(sketchButton(arcade, "Go"));
      await expectText(arcade, landed, where);
      await fingers.slideBy(40, 0);
      await expectText(arcade, `${landed} touchMoved`, where);
      await fingers.lift();
      await expectText(
        arcade,
        `${landed} touchMoved touchEnded mouseReleased mouseClicked`,
        where,
      );
    });
  });
});
