// A project's page is a Download's, and follows the project as it is edited.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/arcade";
import { png } from "../support/media";
import {
  COMMAND,
  lendPackages,
  mustRun,
  removeFolder,
  scratchFolder,
  startServer,
} from "../support/project";

const sketch = (more) => `import type p5 from "p5";
export function starCatch(p: p5): void {
  let birds: p5.Image[];
  p.preload = () => (birds = [p.loadImage("bird #1.png"), p.loadImage("a+b 100%.png")]);
  p.setup = () => p.createCanvas(100, 50);
  p.draw = () => { ${more} p.text(birds[0].width + birds[1].width, 9, 9); };
}`;

let folder;
test.beforeEach(() => void (folder = scratchFolder()));
test.afterEach(() => removeFolder(folder));

test("it shows no blank of its template, loads any name, and knows what the code uses after an edit", async ({
  arcade,
  page,
}) => {
  mustRun(folder, [COMMAND, "new", "Mine"]);
  const project = join(folder, "Mine");
  const write = (path, contents) =>
    writeFileSync(join(project, path), contents);
  lendPackages(project);
  const html = readFileSync(join(project, "index.html"), "utf8");
  expect(html).not.toContain("{{");
  expect(html).not.toMatch(/<script[^>]*>[^<]/);
  write("public/bird #1.png", png(4, 2));
  write("public/a+b 100%.png", png(3, 2));
  write("sketches/starter/sketch.ts", sketch("/* loadPixels() */"));

  async function expectGame(canvasWidth) {
    await expect(page.locator("canvas:visible")).toHaveAttribute(
      "width",
      canvasWidth,
    );
    await expect.poll(() => arcade.textOnShow()).toBe("7");
  }
  const { address, stop } = await startServer(project, "npx vite --port 0");
  try {
    await arcade.open(address);
    await expectGame("1300");
    write("sketches/starter/sketch.ts", sketch("p.loadPixels();"));
    await expectGame("100");
    await page.goto("about:blank");
  } finally {
    stop();
  }

  mustRun(project, "npm run build");
  await page.route("http://localhost/game/**", (route) => {
    const path = decodeURIComponent(route.request().url().split("/game/")[1]);
    return route.fulfill({ path: join(project, "dist", path) });
  });
  await arcade.open("http://localhost/game/index.html");
  await expectGame("100");
});
