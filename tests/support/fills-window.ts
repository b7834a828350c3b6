import { expect } from "@playwright/test";

/** The canvas fills the window in its own shape, with a pixel for each of the screen's. */
export async function expectLargeAndSharp(page) {
  const canvas = page.locator("canvas:visible");
  const room = page.viewportSize();
  const box = await canvas.boundingBox();
  const { width, height, density } = await canvas.evaluate((it) => ({
    width: it.width,
    height: it.height,
    density: devicePixelRatio,
  }));
  const share = Math.max(box.width / room.width, box.height / room.height);
  expect(share).toBeCloseTo(1);
  expect(box.width / box.height).toBeCloseTo(width / height);
  expect(width).toBeGreaterThanOrEqual(box.width * density);
}
