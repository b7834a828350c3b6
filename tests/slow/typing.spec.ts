// Each exercise, typed whole, key by key.
import { EXERCISES } from "../../gallery/exercises/all";
import { seededRandom } from "../../gallery/recording/chance";
import { expect, test } from "../support/arcade";
import { EXHIBITS } from "../support/games";
import { linesOf, typeLines } from "../support/typist";

test.use({ viewport: { width: 1366, height: 650 } });

for (const { name, code } of EXHIBITS) {
  test(`${name}: the typed solution is the finished game, to the letter`, async ({
    arcade,
    page,
  }) => {
    test.setTimeout(600_000);
    const { source } = arcade;
    const random = seededRandom(name);
    const { functions } = EXERCISES.get(name);
    await arcade.open(`#game=${name}&exercise`, { realTime: true });

    for (const [path, names] of Object.entries(functions)) {
      await source.open(path);
      for (const each of names) {
        await arcade.click(`${each}()`);
        await source.findNext("// Write this function.");
        await typeLines(arcade, linesOf(code.files[path], each), random, 0.02);
        await source.played();
      }
      expect(await source.text()).toBe(code.files[path]);
    }
    await expect(page.getByText(/^(\d+) of \1 checks pass$/)).toBeVisible();
    await source.checked();
    await expect(source.problems).toHaveCount(0);
  });
}
