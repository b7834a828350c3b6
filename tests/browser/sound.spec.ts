// Sound is the same in the page, after a rewind, and in a Download. mixer.test.ts has p5.sound's rules.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/arcade";
import { listenToSpeaker, wav } from "../support/media";
import { ROOT } from "../support/project";

test.beforeEach(({ context }) => context.addInitScript(listenToSpeaker));

const openCase = (arcade, name) =>
  arcade.openFiles({
    [name]: readFileSync(join(ROOT, "tests/fixtures/cases", name)),
  });
const startsOf = ({ page }) => page.evaluate(() => window.speaker.starts);

test("a sound effect in each frame leaves the music playing", async ({
  arcade,
}) => {
  await openCase(arcade, "music-dropped.zip");
  await arcade.play(1.5);
  expect(await arcade.textOnShow()).toBe("true");
});

test("with no draw, each click beeps once the last beep is over", async ({
  arcade,
  page,
}) => {
  await openCase(arcade, "soundboard.zip");
  for (let click = 0; click < 3; click++) {
    await page.mouse.click(...(await arcade.canvasPoint(150, 150, 300)));
    await arcade.idle();
    await arcade.play(1);
  }
  expect(await startsOf(arcade)).toEqual([0, 0, 0]);
});

const COUNTING = `let beep, beeps = 0, ends = 0, draws = 0;`;
const PRESS = `if (!beep.isPlaying()) { beep.play(); beeps++; }`;
for (const [name, sketch] of Object.entries({
  "under noLoop": `${COUNTING}
    function preload() { beep = loadSound("beep.wav").onended(() => ends++); }
    function setup() { noLoop(); }
    function draw() { draws++; }
    function keyReleased() { ${PRESS} }`,
  "in a game of turns": `export default function (p) {
    ${COUNTING}
    p.preload = () => { beep = p.loadSound("beep.wav").onended(() => ends++); };
    p.setup = () => { draws++; };
    p.keyPressed = () => { ${PRESS} };
    function display() {}
    return { display };
  }`,
}))
  test(`${name}, a sound ends and nothing is drawn meanwhile, as in a replay`, async ({
    arcade,
    page,
  }) => {
    await arcade.openFiles({ "sketch.js": sketch, "beep.wav": wav(0.5) });
    for (const seconds of [0.1, 0.2, 1]) {
      await arcade.play(seconds);
      await arcade.press("Space");
    }
    await arcade.play(1);
    const length = await arcade.timeline.inputValue();
    await arcade.play(1);
    await expect(arcade.timeline).toHaveValue(length); // time stands still again
    const played = { beeps: 2, ends: 2, draws: 1 };
    await arcade.expectVariables(played);

    await arcade.goTo(20);
    await arcade.expectVariables({ beeps: 1, ends: 0 });
    await page.evaluate(() => (window.speaker.starts = []));
    await arcade.click("Play");
    expect(await startsOf(arcade)).toEqual([0.3]);
    await arcade.goTo(length);
    await arcade.expectVariables(played);
    await expect(arcade.alert).toHaveCount(0);
  });

test("the speaker loops a part, fades it and stops it, in the page and in a Download", async ({
  arcade,
  page,
}) => {
  const sounding = () =>
    page.evaluate(() =>
      [...window.speaker.sounding].map((it) =>
        it.loop ? [it.loopStart, it.loopEnd] : it.buffer.duration,
      ),
    );
  async function expectTimes() {
    await expect
      .poll(async () => (await arcade.play(1 / 60), sounding()))
      .toEqual([[1, 2], 1]);
    await arcade.play(1);
    expect(await sounding()).toEqual([[1, 2]]);
    const [position, volume] = (await arcade.textOnShow()).split(" ");
    expect(Number(position)).toBeLessThan(1.5);
    expect(Number(position) / 2 + Number(volume)).toBeCloseTo(1);
  }
  await openCase(arcade, "sound-times.zip");
  await expectTimes();
  await arcade.openDownload();
  await expectTimes();
});

test("a cue is called", async ({ arcade, page }) => {
  await openCase(arcade, "sound-cue.zip");
  await arcade.play(0.3);
  await arcade.pause();
  await arcade.panel("Source");
  await expect(page.getByLabel("Printed").getByRole("listitem")).toHaveText([
    "step 12 cue",
  ]);
});

for (const name of ["audio-autoplay-banner.zip", "audio-volume.zip"])
  test(`${name} shows no error, in the page or in a Download`, async ({
    arcade,
    context,
  }) => {
    await context.addInitScript(() => {
      HTMLMediaElement.prototype.play = () =>
        Promise.reject(new DOMException("Press first.", "NotAllowedError"));
    });
    await openCase(arcade, name);
    await arcade.play(1);
    await expect(arcade.alert).toHaveCount(0);
    await arcade.openDownload();
    await arcade.play(1);
    await expect(arcade.alert).toHaveCount(0);
  });

test("a data: address, an escaped name and a null callback load, in the page and in a Download", async ({
  arcade,
}) => {
  const address = `data:audio/wav;base64,${wav(1).toString("base64")}`;
  async function expectHeard(text) {
    await expect.poll(() => arcade.textOnShow()).toBe(text);
    await expect.poll(async () => (await startsOf(arcade)).length).toBe(1);
    await expect(arcade.alert).toHaveCount(0);
  }
  const sketch = (loads) => `let sounds, failed = 0;
    function preload() { sounds = [${loads}]; }
    function setup() { for (const it of sounds) it.loop(); }
    function draw() { text([failed, ...sounds.map((it) => round(it.duration()))].join(" "), 9, 9); }`;
  for (const [loads, files, text] of [
    [`loadSound("${address}")`, {}, "0 1"],
    [
      `loadSound("b%C3%A4r%20ruf.wav", null, () => failed++)`,
      { "bär ruf.wav": wav(2) },
      "0 2",
    ],
  ]) {
    await arcade.openFiles({ "sketch.js": sketch(loads), ...files });
    await expectHeard(text);
    await expect(arcade.offered("Mute")).toHaveCount(1);
    await arcade.openDownload();
    await expectHeard(text);
  }
});

test("a game with sound asks an iPhone to play it on silent, until it is left", async ({
  arcade,
  context,
  page,
}) => {
  await context.addInitScript(
    () => (navigator.audioSession = { type: "auto" }),
  );
  const type = () => page.evaluate(() => navigator.audioSession.type);
  await openCase(arcade, "soundboard.zip");
  expect(await type()).toBe("playback");
  await page.evaluate(() => (location.hash = "#game=drats"));
  await expect.poll(type).toBe("auto");
  await openCase(arcade, "soundboard.zip");
  await arcade.openDownload();
  expect(await type()).toBe("playback");
});
