// The built page, as a school's own site may hold it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Arcade, expect, test } from "../support/arcade";
import { ROOT } from "../support/project";

const PAGE = readFileSync(join(ROOT, "dist/index.html"), "utf8");

let server, site, requests;

test.beforeEach(async () => {
  requests = [];
  server = createServer((request, response) => {
    requests.push(request.url);
    const course = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="/class/games/" width="1200" height="680"></iframe>`;
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .end(request.url === "/class/games/" ? PAGE : course);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site = `http://localhost:${server.address().port}`;
});
test.afterEach(() => server.close());

test("it plays under a path, and asks for nothing but itself", async ({
  arcade,
  page,
}) => {
  await arcade.open(`${site}/class/games/`);
  await page.getByRole("link", { name: "Drats" }).click();
  await arcade.panel("Source");
  await arcade.press("Space");
  await expect(arcade.status).toContainText(/Dice \d/);
  expect(await arcade.copy()).toContain(`${site}/class/games/#game=drats&v=4&`);
  expect(requests).toEqual(["/class/games/"]);
});

test("it plays in a sandboxed frame, and shows a link to copy by hand", async ({
  page,
  other,
  errors,
}) => {
  await page.goto(`${site}/course`);
  const frame = page.frameLocator("iframe");
  const arcade = new Arcade(frame);
  await frame.getByRole("link", { name: "Drats" }).click();
  await arcade.panel("Set up");
  await frame.getByLabel("Rolls").fill("5 8");
  for (const key of ["Enter", "Space", "Space"]) await page.keyboard.press(key);
  await expect(arcade.status).toContainText("target 5, score 8");

  await arcade.click("Copy link");
  const field = frame.getByRole("dialog").getByRole("textbox");
  await expect(field).toBeFocused();
  await other.open(await field.inputValue());
  await expect(other.status).toContainText("target 5, score 8");
  await page.bringToFront();
  await arcade.click("Close");
  await frame.getByRole("link", { name: "All games" }).click();
  await expect(frame.locator(".card")).toHaveCount(3);
  // The browser itself reports that it refused the clipboard.
  expect(
    errors.splice(0).filter((error) => !/Clipboard API/.test(error)),
  ).toEqual([]);
});

test("pasted into another page, it plays, and offers no useless link", async ({
  page,
}) => {
  await page.goto(`${site}/course`);
  await page.locator("iframe").evaluate((it, html) => (it.srcdoc = html), PAGE);
  const frame = page.frameLocator("iframe");
  const arcade = new Arcade(frame);
  await expect.poll(() => page.frames()[1].url()).toBe("about:srcdoc");
  await frame.getByRole("link", { name: "Drats" }).click();
  await arcade.click("Roll");
  await expect(arcade.status).toContainText(/Dice \d/);
  await arcade.click("Copy link");
  await expect(arcade.alert).toContainText("no address to link to");
  await expect(frame.getByRole("dialog")).toBeHidden();
});

test.describe("where scripts are not run", () => {
  test.use({ javaScriptEnabled: false });

  test("it says what to do", async ({ page }) => {
    await page.goto(`${site}/class/games/`);
    expect(await page.locator("main").innerText()).toContain("download");
  });
});

test("a link that is too long for Google Classroom's field says so", async ({
  arcade,
  page,
}) => {
  for (const [address, isLong] of [
    ["drats", false],
    ["drats&exercise", true],
  ]) {
    await arcade.open(`${site}/class/games/#game=${address}`);
    expect((await arcade.copy()).length > 2024).toBe(isLong);
    const notice = await page.locator("#notice").textContent();
    expect(notice.includes("Google Classroom"), notice).toBe(isLong);
  }
});
