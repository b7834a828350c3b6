// The cards of a gallery with many games, whose pictures are drawn one by one.
import { ordinarySketches } from "../support/added-sketches";
import { expect, test } from "../support/arcade";
import { buildGalleryWith } from "../support/gallery-with";
import { removeFolder, scratchFolder } from "../support/project";

let folder, gallery;
test.beforeAll(() => {
  folder = scratchFolder();
  gallery = buildGalleryWith(folder, ordinarySketches());
});
test.afterAll(() => removeFolder(folder));

test("a folder gets a card with a picture, and a card may add only a title", async ({
  arcade,
  page,
}) => {
  await arcade.open(gallery);
  await expect(arcade.alert).toHaveCount(0);
  const cover = page.getByAltText("A moment from A Disc of Gold");
  await cover.waitFor();
  const middle = await cover.evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(image, -400, -300);
    return [...context.getImageData(0, 0, 1, 1).data];
  });
  expect(middle).toEqual([255, 215, 0, 255]);
  await expect(page.getByAltText("A moment from Pong")).toBeVisible();

  await page.getByRole("link", { name: "A Disc of Gold" }).click();
  await expect(
    page.getByRole("application", { name: "A Disc of Gold" }),
  ).toHaveAccessibleDescription(/A gold disc/);
});
