// npm run test:firefox. Playwright cannot drive an ordinary Firefox, so
// Puppeteer does. It is apart from npm test, which needs only one browser.
import puppeteer from "puppeteer-core";
import { onPath } from "../../tools/find-browser";
import { testInBrowser } from "../support/other-browser";

testInBrowser(async () => {
  const executablePath =
    process.env.FIREFOX_PATH ?? onPath("firefox-esr") ?? onPath("firefox");
  if (!executablePath)
    throw new Error("No Firefox was found. Install it, or set FIREFOX_PATH.");
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
  });
  const page = await firefox.newPage();
  let frame;
  return {
    async goto(address) {
      await page.goto(address);
      frame = page.mainFrame();
    },
    evaluate: (expression) => frame.evaluate(expression),
    async enterFrame() {
      frame = await (await frame.$("iframe")).contentFrame();
    },
    click: (xpath) => frame.click(`xpath/${xpath}`),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    screenshot: (path) => page.screenshot({ path }),
    close: () => firefox.close(),
  };
});
