export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Real touches, as many at once as a test likes. Each is named by a number. */
export class Fingers {
  points = new Map();

  static async on(page) {
    const screen = await page.context().newCDPSession(page);
    return Object.assign(new Fingers(), { screen });
  }

  /** Puts a finger on the middle of an element. */
  async down(locator, id = 0) {
    this.points.set(id, { id, ...(await middleOf(locator)) });
    await this.send("touchStart");
  }

  async slideBy(across, down, id = 0) {
    for (let part = 0; part < 5; part++) {
      const { x, y } = this.points.get(id);
      this.points.set(id, { id, x: x + across / 5, y: y + down / 5 });
      await this.send("touchMove");
    }
  }

  async slideTo(locator, id = 0) {
    const [from, to] = [this.points.get(id), await middleOf(locator)];
    await this.slideBy(to.x - from.x, to.y - from.y, id);
  }

  async lift(id = 0) {
    await this.send("touchEnd", [this.points.get(id)]);
    this.points.delete(id);
  }

  send(type, touchPoints = [...this.points.values()]) {
    return this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
