// Small pictures and sounds, made on the spot, and a font.
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { ROOT } from "./project";

/** A real TrueType font: the icons that come with Playwright. */
export function ttf() {
  const folder = join(
    ROOT,
    "node_modules/playwright-core/lib/vite/traceViewer",
  );
  const name = readdirSync(folder).find((it) => it.endsWith(".ttf"));
  return readFileSync(join(folder, name));
}

/** A PNG of one colour, or with none given, of noise that does not pack. */
export function png(width, height, color?) {
  const row = () =>
    Buffer.concat([
      Buffer.of(0),
      color
        ? Buffer.alloc(width * 3, Buffer.from(color))
        : randomBytes(width * 3),
    ]);
  const number = (value) =>
    Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  function chunk(name, ...parts) {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))]);
  }
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", number(width), number(height), Buffer.of(8, 2, 0, 0, 0)),
    chunk(
      "IDAT",
      deflateSync(Buffer.concat(Array.from({ length: height }, row))),
    ),
    chunk("IEND"),
  ]);
}

/** One pixel, which is red for a tenth of a second, and then blue for another. */
export function blinkingGif() {
  const frame = (pixel) =>
    `21f904000a000000` + `2c0000000001000100000202${pixel}0100`;
  const loops = "21ff0b4e45545343415045322e300301000000";
  return Buffer.from(
    `47494638396101000100800000ff00000000ff${loops}${frame("44")}${frame("4c")}3b`,
    "hex",
  );
}

/** A WAV of a steady tone. */
export function wav(seconds, rate = 8000) {
  const samples = Buffer.from(
    Array.from(
      { length: seconds * rate },
      (_, at) => 128 + 60 * Math.sin(at / 3),
    ),
  );
  const head = Buffer.from("RIFF....WAVEfmt ....................data....");
  for (const [at, value] of [
    [4, 36 + samples.length],
    [16, 16],
    [20, 0x10001],
    [24, rate],
    [28, rate],
    [32, 0x80001],
    [40, samples.length],
  ])
    head.writeUInt32LE(value, at);
  return Buffer.concat([head, samples]);
}

/** As a file input takes them. The contents are by name. */
export function asUploads(contents) {
  return Object.entries(contents).map(([name, it]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(it),
  }));
}

/** Adds them to the open work, from Source. */
export async function addFiles(arcade, contents) {
  await arcade.click("Add file");
  await arcade.page
    .getByRole("dialog")
    .locator("[type=file]")
    .setInputFiles(asUploads(contents));
}

/** Runs in the page, and notes each sound that is started and not yet stopped. */
export function listenToSpeaker() {
  if (window !== top) return;
  const { start, stop } = AudioBufferSourceNode.prototype;
  const speaker = (window.speaker = { starts: [], sounding: new Set() });
  AudioBufferSourceNode.prototype.start = function (...values) {
    speaker.starts.push(Math.round(values[1] * 10) / 10);
    speaker.sounding.add(this);
    start.apply(this, values);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    speaker.sounding.delete(this);
    stop.call(this);
  };
}
