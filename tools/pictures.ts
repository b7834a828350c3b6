// npm run pictures: takes the pictures in docs/ from the built gallery.
import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "./find-browser.ts";

const GALLERY = new URL("../dist/index.html", import.meta.url).href;

const CHANGED_DRATS = readFileSync(
  "tests/fixtures/link-with-code-v2.txt",
  "utf8",
).trim();

/** Each picture's address, and the buttons to click there. */
const PICTURES: Record<string, [string, ...string[]]> = {
  gallery: [""],
  variables: [
    "#game=drats&scenario=every-rule",
    "Variables",
    "Step",
    "Step",
    "Step",
    "Step",
  ],
  edit: [CHANGED_DRATS, "lib/drats.ts", "Go to", "judgeRoll()"],
  exercise: ["#game=drats&exercise", "Write next: the constructor of Die"],
  "set-up": ["#game=mr-t&scenario=last-stop", "Set up"],
  present: [
    "#game=rock-dodge&scenario=last-life",
    "More",
    "Picture",
    "Show indexes, hit circles and speeds",
    "Variables",
    "More",
    "Present",
  ],
};

/** Waits for the game to catch up with the clicks. */
async function untilStill(page: Page): Promise<void> {
  for (let before: Buffer = Buffer.of(); ;) {
    await page.waitForTimeout(300);
    const now = await page.screenshot();
    if (now.equals(before)) return;
    before = now;
  }
}

const browser = await chromium.launch(chromiumOptions());
for (const [name, [address, ...buttons]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    colorScheme: "dark",
  });
  await page.goto(GALLERY + address);
  // The sandbox draws after the page is there: a game, or each cover in turn.
  const lastDrawn = address ? "#status:not(:empty)" : ".card:last-child img";
  await page.locator(lastDrawn).waitFor();
  for (const name of buttons)
    await page.getByRole("button", { name, exact: true }).click();
  await page.mouse.move(0, 0);
  await untilStill(page);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
}
await browser.close();
