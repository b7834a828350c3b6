// The page is one file, and a game starts before the end of it has arrived.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { GALLERY } from "../support/project";

let server;
test.afterEach(() => server.close().closeAllConnections());

/** Opens Drats, but sends the page only as far as the start of this part. */
async function openUpTo(page, id) {
  const html = readFileSync(new URL(GALLERY));
  const cut = html.indexOf(`<script id="${id}"`) + 200;
  server = createServer().listen(0, "localhost");
  await once(server, "listening");
  const opened = page.goto(
    `http://localhost:${server.address().port}/#game=drats`,
    { waitUntil: "commit" },
  );
  const [, response] = await once(server, "request");
  response.writeHead(200, { "Content-Type": "text/html" });
  response.write(html.subarray(0, cut));
  await opened;
  return { response, rest: html.subarray(cut) };
}

const openSource = (page) =>
  page.getByRole("button", { name: "Source", exact: true }).click();
const alertOn = (page) => page.getByRole("alert").filter({ hasText: /./ });

test("if the connection drops before Source has come, the page says so", async ({
  page,
}) => {
  const { response } = await openUpTo(page, "source-panel-part");
  await openSource(page);
  response.destroy();
  await expect(alertOn(page)).toContainText(/stopped arriving|did not arrive/);
  await expect(alertOn(page)).toBeInViewport();
});

test("if the file ends before the game, the page says so", async ({ page }) => {
  (await openUpTo(page, "p5-library")).response.end();
  await expect(alertOn(page)).toContainText("did not arrive");
});

test("the message goes as soon as a stalled page goes on, and Source opens", async ({
  page,
}) => {
  const { response, rest } = await openUpTo(page, "source-panel-part");
  await openSource(page);
  await expect(alertOn(page)).toContainText("stopped arriving");
  response.write(rest.subarray(0, 1000));
  await expect(alertOn(page)).toHaveCount(0);
  response.end(rest.subarray(1000));
  await expect(page.getByRole("textbox", { name: /sketch\.ts/ })).toBeVisible();
  await expect(alertOn(page)).toHaveCount(0);
});
