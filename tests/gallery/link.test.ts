import fc from "fast-check";
import { expect, test } from "vitest";
import { readAddress } from "../../gallery/recording/address/read";
import { Refusal } from "../../gallery/recording/address/refusal";
import { readSeed } from "../../gallery/recording/address/typed";
import { writeLink } from "../../gallery/recording/address/write";
import { seededRandom } from "../../gallery/recording/chance";
import { choicesFor } from "../../gallery/recording/opening";
import { randomInt } from "../../lib/random";
import { EXHIBITS } from "../support/games";

fc.configureGlobal({ seed: 2026, numRuns: 500 });

const [, ROCK_DODGE] = EXHIBITS;
const read = (address) => readAddress(address, EXHIBITS);

function linkOf(log, steps, page = "") {
  return writeLink(page, ROCK_DODGE, {
    choices: choicesFor(ROCK_DODGE.card, { seed: "period3" }),
    log,
    steps,
  });
}

/** Two key presses a second, at uneven moments, for this many seconds. */
function ordinaryPlay(seconds) {
  const random = seededRandom("play");
  return Array.from({ length: seconds * 2 }, (_, press) => {
    const key = random() < 0.5 ? "ArrowLeft" : "ArrowRight";
    const step = press * 30 + randomInt(random, 0, 4);
    return [
      { kind: "down", key, step },
      { kind: "up", key, step: step + randomInt(random, 10, 15) },
    ];
  }).flat();
}

const LINK = linkOf(ordinaryPlay(3), 180);

const recordings = fc
  .tuple(
    fc.constantFrom(...EXHIBITS),
    fc
      .string({ unit: "grapheme", maxLength: 8 })
      .map((text) => readSeed(`s${text}`)),
    fc.array(
      fc.tuple(
        fc.nat(300),
        fc.oneof(
          fc.record({
            kind: fc.constantFrom("down", "up"),
            key: fc.constantFrom(" ", "r", "ArrowUp", "+", "&", ",", "é"),
          }),
          fc.record({
            kind: fc.constant("click"),
            x: fc.nat(800),
            y: fc.nat(600),
          }),
        ),
      ),
    ),
  )
  .map(([game, seed, inputs]) => {
    let step = 0;
    const log = inputs.map(([wait, input]) => ({
      ...input,
      step: (step += wait),
    }));
    return {
      game,
      recording: {
        choices: choicesFor(game.card, { seed }),
        log,
        steps: step + 1,
      },
    };
  });

test("any recording comes back whole from its link", () => {
  fc.assert(
    fc.property(recordings, ({ game, recording }) => {
      const { hash } = new URL(
        writeLink("https://school.example/", game, recording),
      );
      expect(read(hash).plan.recording).toEqual(recording);
    }),
  );
});

test("any string gives a run or a message", () => {
  const word = fc.constantFrom(
    "game",
    "v",
    "seed",
    "rolls",
    "scenario",
    "at",
    "keys",
    "log",
    "check",
    "drag",
    "__proto__",
    "%",
  );
  const value = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("1", "drats", "mr-t", "1e999", "no-drag", "0000000"),
  );
  const parts = fc
    .array(fc.tuple(word, value))
    .map((pairs) => `#${pairs.map((pair) => pair.join("=")).join("&")}`);
  const spliced = fc
    .tuple(fc.nat(LINK.length), fc.nat(9), fc.string())
    .map(
      ([at, length, text]) =>
        LINK.slice(0, at) + text + LINK.slice(at + length),
    );
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), parts, spliced),
      (address) => {
        try {
          const opened = read(address);
          return opened === undefined || EXHIBITS.includes(opened.game);
        } catch (error) {
          return error instanceof Refusal && error.message.length < 300;
        }
      },
    ),
    { numRuns: 5000 },
  );
});

test("a link cut anywhere after its game's name says that it was cut short", () => {
  for (
    let length = "#game=rock-dodge&v".length;
    length < LINK.length;
    length++
  ) {
    expect(() => read(LINK.slice(0, length))).toThrow("cut short");
  }
});

test("a link with any one character lost is refused", () => {
  for (let at = 1; at < LINK.length; at++) {
    expect(
      () => read(LINK.slice(0, at) + LINK.slice(at + 1)),
      `at ${at}`,
    ).toThrow(Refusal);
  }
});

test("a link opens the same with a sentence's full stop, or capitals in its names", () => {
  expect(read(`${LINK}).`)).toEqual(read(LINK));
  expect(
    read(
      LINK.replace("rock-dodge", "Rock-Dodge").replace("period3", "PERIOD3"),
    ),
  ).toEqual(read(LINK));
});

test("a link from a newer version says so, whatever else is in it", () => {
  expect(() => read("#game=pong&v=2&future=yes")).toThrow(
    "from a newer version",
  );
});

test("ten minutes of ordinary play fit in 8,000 characters", () => {
  expect(
    linkOf(ordinaryPlay(600), 36000, "https://school.example/class/games/")
      .length,
  ).toBeLessThanOrEqual(8000);
});

test("four hours fit in a link, and a step more is refused both ways", () => {
  const link = linkOf(ordinaryPlay(4 * 3600), 864000);
  expect(read(link).plan.recording.steps).toBe(864000);
  expect(() => linkOf([], 864001)).toThrow("the limit is 4 hours");
  expect(() => read(link.replace("at=864000", "at=864001"))).toThrow(
    "the limit is 4 hours",
  );
});

test("a link that would be too long to read is not written", () => {
  const log = Array.from({ length: 100001 }, (_, step) => ({
    kind: "down",
    key: "r",
    step,
  }));
  expect(() => linkOf(log, 100001)).toThrow("the limit is 200,000");
});
