// What must hold in every game, for any chance, any keys and any slider.
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../gallery/store/chance";
import { playGame } from "../../lib/drats-odds";
import { newTrip, updateTrip } from "../../lib/mr-t";
import { randomInt } from "../../lib/random";
import { isOver, movePlayer, newGame, updateGame } from "../../lib/rock-dodge";
import { card as mrT } from "../../sketches/mr-t/card";
import { card as rockDodge } from "../../sketches/rock-dodge/card";

fc.configureGlobal({ seed: 2026, numRuns: 100 });

const chance = fc.string().map(seededRandom);

/** Any settings that a card's sliders allow. */
function settingsOf(card) {
  const values = card.sliders.map(({ name, min, max, step }) => [
    name,
    fc.nat((max - min) / step).map((notch) => min + notch * step),
  ]);
  return fc.record(Object.fromEntries(values));
}

/** One input for each update, in stretches as a player would hold them. */
function inputs(input) {
  return fc
    .array(fc.tuple(input, fc.nat(200)), { minLength: 5, maxLength: 20 })
    .map((stretches) =>
      stretches.flatMap(([value, length]) => new Array(length).fill(value)),
    );
}

test("randomInt gives a whole number within its range", () => {
  const draw = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  fc.assert(
    fc.property(
      draw,
      fc.integer({ min: -999, max: 999 }),
      fc.nat(9999),
      (n, min, span) => {
        const value = randomInt(() => n, min, min + span);
        return Number.isInteger(value) && value >= min && value <= min + span;
      },
    ),
  );
});

test("10,000 games of Drats average close to the exact mean", () => {
  const random = seededRandom("average");
  let total = 0;
  for (let game = 0; game < 10000; game++) total += playGame(random);
  expect(Math.abs(total / 10000 - 2389994 / 124451)).toBeLessThan(0.75);
});

test("in Rock Dodge the score never falls, lives never rise, and all stays in bounds", () => {
  const directions = inputs(fc.constantFrom(-1, 0, 1));
  fc.assert(
    fc.property(
      settingsOf(rockDodge),
      chance,
      directions,
      (settings, random, moves) => {
        const game = newGame(settings);
        return moves.every((direction) => {
          const { score, lives } = game;
          updateGame(game, random);
          movePlayer(game, direction);
          return (
            game.score >= score &&
            game.lives <= lives &&
            game.lives >= 0 &&
            game.rocks.length <= 100 &&
            game.player.x >= 20 &&
            game.player.x <= 780
          );
        });
      },
    ),
  );
});

test("with any sliders, Rock Dodge gives points and can be lost", () => {
  fc.assert(
    fc.property(settingsOf(rockDodge), chance, (settings, random) => {
      const game = newGame(settings);
      while (!isOver(game) && game.updates < 1e6) updateGame(game, random);
      return game.lives === 0 && game.score >= settings.lives;
    }),
  );
});

test("the train never goes backward, and never passes thrustMax by a whole thrust", () => {
  fc.assert(
    fc.property(settingsOf(mrT), inputs(fc.boolean()), (settings, keys) => {
      const trip = newTrip(settings);
      return keys.every((upIsDown) => {
        const { y, stop } = trip;
        updateTrip(trip, upIsDown);
        const isOnward =
          trip.stop === stop ? trip.y <= y : trip.stop === stop + 1;
        return (
          isOnward &&
          trip.v >= 0 &&
          trip.v < settings.thrustMax + settings.thrustSpeed
        );
      });
    }),
  );
});

test("with any sliders, the train reaches the end within three minutes", () => {
  const slowest = { drag: 0.125, thrustSpeed: 0.1875, thrustMax: 1 };
  fc.assert(
    fc.property(settingsOf(mrT), (settings) => {
      const trip = newTrip(settings);
      for (let i = 0; i < 3 * 3600; i++) updateTrip(trip, true);
      return trip.finished;
    }),
    { examples: [[slowest]] },
  );
});
