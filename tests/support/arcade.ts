import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import {
  installDisplay,
  noteDrawnText,
  silenceCompiler,
  watchSandboxes,
} from "./display";
import { asUploads } from "./media";
import { GALLERY } from "./project";
import { Source } from "./source";

export { expect };
export const GAMES = ["drats", "rock-dodge", "mr-t"];

/** Runs in the page: values by name, and each array as a list of its rows. */
export function readTables(tables) {
  const found = {};
  for (const table of tables) {
    const rows = [...table.tBodies[0].rows].map((row) =>
      [...row.cells].map((cell) => cell.textContent),
    );
    const name = table.caption.textContent;
    if (name === "Variables")
      Object.assign(
        found,
        Object.fromEntries(
          rows.map(([key, value]) => [
            key,
            /^[-\d"tf]/.test(value) ? JSON.parse(value) : value,
          ]),
        ),
      );
    else found[name] = rows.map((row) => row.join(" "));
  }
  return found;
}

/** The built gallery, driven only through what a user can see and press. */
export class Arcade {
  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert").filter({ hasText: /./ });
    this.screen = page.locator("#screen");
    this.canvas = page
      .frameLocator("#screen iframe")
      .locator("canvas[data-shown]");
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.source = new Source(this);
  }

  /** Opens "#game=…" or a whole address. Time passes only in play(). */
  async open(address, options) {
    await this.load(address, options);
    await this.idle();
  }

  /** The same, but it waits for no game, nor for the pictures on the cards. */
  async load(address = "", { realTime = false } = {}) {
    if (!realTime && !this.hasDisplay)
      await this.page.addInitScript(installDisplay);
    this.hasDisplay = !realTime;
    await this.page.goto("about:blank");
    await this.page.goto(/^\w+:/.test(address) ? address : GALLERY + address);
    await this.page
      .locator("h1, canvas")
      .first()
      .waitFor({ state: "attached" });
  }

  /** Opens files from the front page, by their names, and waits for their game. */
  async openFiles(contents, address = "") {
    await this.load(address);
    await this.page
      .getByLabel("Open", { exact: true })
      .setInputFiles(asUploads(contents));
    await this.page.locator("#screen iframe:not([data-spare])").waitFor();
    await this.idle();
  }

  /** Reloads the page, and waits for its game. */
  async reload() {
    await this.page.reload();
    await this.page.locator("#screen iframe:not([data-spare])").waitFor();
    await this.idle();
  }

  /** Downloads the game, and opens that file in its place. */
  async openDownload() {
    const path = base.info().outputPath("game.html");
    await (await this.download("Download")).saveAs(path);
    await this.open(pathToFileURL(path).href);
    return path;
  }

  /** The text of the next frames that are drawn. */
  async textOnShow() {
    await this.drawnText();
    await this.play(1 / 60);
    return (await this.drawnText()).join(" ");
  }

  /** Waits until the game has caught up with all that was asked of it. */
  idle() {
    // A gallery inside a frame is reached only by a locator, which is slower.
    const inside = this.page.evaluate ? this.page : this.page.locator("html");
    return inside.evaluate(() => window.sandboxes?.idle());
  }

  /**
   * Also ends the page's short pauses at once, such as the one after typing,
   * and lets the browser lay the page out. Then nothing is left to happen.
   */
  settle() {
    return this.page.evaluate(() => window.sandboxes.settle());
  }

  /** Waits for frames of the browser's own, in which it scrolls and lays out. */
  realFrames(count) {
    return this.page.evaluate((it) => window.sandboxes.realFrames(it), count);
  }

  /** Drags the timeline to a step. */
  async goTo(step) {
    await this.timeline.fill(String(step));
    await this.idle();
  }

  /** The canvas's pixels, as text to compare. */
  async pixels() {
    await this.idle();
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  play(seconds, hertz = 60) {
    return this.page.evaluate(
      (args) => window.display.run(...args),
      [seconds, hertz],
    );
  }

  /** Plays for a long time quickly: six updates to each frame that is drawn. */
  skip(seconds) {
    return this.play(seconds, 10);
  }

  async hold(key, seconds) {
    await this.keyboard.down(key);
    await this.play(seconds, seconds > 2 ? 10 : 60);
    await this.keyboard.up(key);
  }

  async press(key, times = 1) {
    for (let i = 0; i < times; i++) await this.keyboard.press(key);
    await this.idle();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(name, times = 1) {
    for (let i = 0; i < times; i++) await (await this.reach(name)).click();
    await this.idle();
  }

  /** The button or link with this name, though it may be in a menu that is closed. */
  offered(name) {
    const text = JSON.stringify(name);
    const items = `:is(button, a):not([hidden], .item[hidden] *):is(:text-is(${text}), [aria-label=${text}])`;
    return this.button(name).or(this.page.locator(`.menu-list ${items}`));
  }

  /** Gives that button or link, and first opens its menu if it is in one. */
  async reach(name) {
    const offered = this.offered(name);
    await offered.first().waitFor({ state: "attached" });
    const inSight = offered.filter({ visible: true });
    if ((await inSight.count()) === 0)
      await offered.locator("xpath=ancestor::*[@class='menu']/button").click();
    return inSight;
  }

  async panel(name) {
    if ((await this.offered(name).getAttribute("aria-expanded")) === "false")
      await this.click(name);
  }

  async pause() {
    await this.idle();
    if (await this.button("Pause").isVisible()) await this.click("Pause");
  }

  /** Pauses, and reads the Variables panel. */
  async variables() {
    await this.pause();
    await this.panel("Variables");
    return this.page.locator("table").evaluateAll(readTables);
  }

  async expectVariables(expected) {
    expect(await this.variables()).toMatchObject(expected);
  }

  /** Clicks a button that copies, and returns what reached the clipboard. */
  async copy(name = "Copy link") {
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.bringToFront();
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.click(name);
    await expect.poll(read).not.toBe("");
    return read();
  }

  /** Clicks a button that downloads, and returns the download. */
  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.click(name),
    ]);
    return download;
  }

  /** The text that canvases have drawn since this was last asked. */
  async drawnText() {
    await this.idle();
    return this.page
      .frames()
      .at(-1)
      .evaluate(() => {
        const texts = [...window.drawnTexts];
        window.drawnTexts.clear();
        return texts;
      });
  }

  /** Where a point of a game of this width is on the page. */
  async canvasPoint(x, y, width = 800) {
    const box = await this.page
      .locator("#screen, canvas:visible")
      .boundingBox();
    return [box.x + (x * box.width) / width, box.y + (y * box.width) / width];
  }

  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      if (!value) delete document.hidden; // a tab that closes is really hidden
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

/** Every test fails on an error in the console, or a request to another host. */
export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  /** Starting it costs seconds, so most tests get one that never answers. */
  hasCompiler: [false, { option: true }],
  errors: [
    async ({ context, hasCompiler }, use) => {
      if (!hasCompiler) await context.addInitScript(silenceCompiler);
      const errors = [];
      await context.addInitScript(noteDrawnText);
      await context.addInitScript(watchSandboxes);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on(
        "console",
        (message) => message.type() === "error" && errors.push(message.text()),
      );
      await context.route(/^https?:\/\/(?!localhost[:/])/, (route) => {
        errors.push(`A request for ${route.request().url()}`);
        return route.abort();
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  arcade: ({ page }, use) => use(new Arcade(page)),
  /** A second window. */
  other: async ({ context }, use) => use(new Arcade(await context.newPage())),
});
