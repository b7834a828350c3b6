import { expect } from "@playwright/test";

/** The Source panel, driven by real keys. */
export class Source {
  constructor(arcade) {
    this.arcade = arcade;
    this.page = arcade.page;
    this.keyboard = arcade.keyboard;
    this.code = this.page.locator(".cm-content");
    this.list = this.page.getByRole("list", { name: "Problems" });
    this.problems = this.list.getByRole("listitem");
    this.difference = this.page.locator("#difference");
  }

  /** Opens the panel, and one of its files. */
  async open(path) {
    await this.arcade.panel("Source");
    await this.code.waitFor();
    if (path) await this.arcade.click(path);
  }

  /** The lines in sight that have a mark: ran, was-false, edited or here. */
  lines(mark) {
    return this.page.locator(`.cm-line.${mark}`);
  }

  /** All of the file, though the editor draws only the lines in sight. */
  async text() {
    await this.page.bringToFront();
    await this.code.press("ControlOrMeta+a");
    await this.keyboard.press("ControlOrMeta+c");
    const text = await this.page.evaluate(() => navigator.clipboard.readText());
    return text.replaceAll("\r\n", "\n");
  }

  /** Selects the first such text in the file. */
  async find(text) {
    await this.code.press("ControlOrMeta+Home");
    await this.findNext(text);
  }

  /** Selects the first such text after the caret. */
  async findNext(text) {
    await this.code.press("ControlOrMeta+f");
    await this.keyboard.insertText(text.slice(0, -1));
    await this.keyboard.type(text.slice(-1)); // the field reads itself at a key
    await this.keyboard.press("Enter");
    await this.keyboard.press("Escape");
  }

  async replace(old, text) {
    await this.find(old);
    await this.keyboard.insertText(text);
    await this.played();
  }

  /** Pastes over the whole file. */
  async paste(text) {
    await this.page.bringToFront();
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.code.press("ControlOrMeta+a");
    await this.keyboard.press("ControlOrMeta+v");
    await this.played();
  }

  /** Waits until Problems is about the code that is there now. */
  async checked() {
    await expect(this.page.locator(".problems ul")).toHaveAttribute(
      "aria-busy",
      "false",
      { timeout: 60_000 },
    );
  }

  /** Waits until the game has been given what was typed. */
  async played() {
    await this.arcade.settle();
    await expect(this.difference).toHaveAttribute("aria-busy", "false");
    await this.arcade.idle();
  }
}
