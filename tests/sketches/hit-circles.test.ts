import { expect, test } from "vitest";
import { seededRandom } from "../../gallery/store/chance";
import { newGame, SETTINGS, updateGame } from "../../lib/rock-dodge";
import { placeLabels } from "../../sketches/rock-dodge/hit-circles";

const rock = (x, y, size) => ({ x, y, size, speed: 1 });

test("a rock above the screen has a label in the sky, but never on another rock", () => {
  const above = rock(400, -90, 100);
  expect(placeLabels([above])).toEqual([{ index: 0, x: 400, y: 94 }]);
  expect(placeLabels([above, rock(400, 200, 150)])).toEqual([
    { index: 1, x: 400, y: 200 },
  ]);
});

test("among 100 rocks, each label is on no other rock, and clear of the score and the others", () => {
  const game = newGame({ ...SETTINGS, rockWait: 0, lives: 99 });
  const random = seededRandom("crowd");
  for (let update = 0; update < 200; update++) updateGame(game, random);

  const labels = placeLabels(game.rocks);
  expect(labels.length).toBeGreaterThan(3);
  for (const { index, x, y } of labels) {
    const seen = game.rocks.findLastIndex(
      (it) => Math.hypot(it.x - x, it.y - y) < it.size,
    );
    expect([index, -1]).toContain(seen);
    expect(y - 30).toBeGreaterThan(60);
    expect(
      labels.filter(
        (it) => Math.abs(it.x - x) < 100 && Math.abs(it.y - y) < 50,
      ),
    ).toHaveLength(1);
  }
});
