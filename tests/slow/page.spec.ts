// The development server.
import { expect, test } from "../support/arcade";
import { ROOT, startServer } from "../support/project";

test("npm start serves the gallery, with its source", async ({
  arcade,
  page,
}) => {
  const { address, stop } = await startServer(ROOT, "npm start");
  try {
    await arcade.open(`${address}#game=drats&rolls=5`);
    await arcade.panel("Source");
    await arcade.press("Space");
    await expect(arcade.status).toContainText("target 5");
    await expect(page.locator(".code")).toContainText("class Die");
  } finally {
    stop();
  }
});
