import fc from "fast-check";
import { expect, test } from "vitest";
import { Pending } from "../../gallery/playback/pending";
import { namedKey } from "../../gallery/analysis/named-keys";

const key = (kind, name) => ({ kind, ...namedKey(name) });
const move = (x) => ({ kind: "move", x, y: 0, amount: 0 });

/** Pending input, and the log that it goes into, a step at a time. */
function recorder(log = [], step = 0) {
  const pending = new Pending();
  return {
    pending,
    add: (...inputs) => inputs.forEach((input) => pending.add(input, false)),
    take(timePasses = true) {
      const inputs = pending.take(log, step, timePasses);
      log = [...log, ...inputs.map((input) => ({ ...input, step }))];
      step++;
      return inputs.map(({ kind, key, x }) => `${kind} ${key ?? x}`);
    },
  };
}

test("a tap between two steps is down for one whole step, unless time stands still", () => {
  const { add, take } = recorder();
  add(key("down", "a"), key("up", "a"));
  expect([take(), take(), take()]).toEqual([["down a"], ["up a"], []]);
  add(key("down", "a"), key("up", "a"));
  expect(take(false)).toEqual(["down a", "up a"]);
});

test("two taps between two steps are two presses", () => {
  const { add, take } = recorder();
  add(key("down", "a"), key("up", "a"), key("down", "a"), key("up", "a"));
  expect([take(), take()]).toEqual([["down a", "up a", "down a"], ["up a"]]);
});

test("only the last of a row of moves is kept", () => {
  const { add, take } = recorder();
  add(move(1), move(2), key("down", "a"), move(3), move(4));
  expect(take()).toEqual(["move 2", "down a", "move 4"]);
});

test("after a rewind, the log comes to hold just what the user holds", () => {
  const { pending, add, take } = recorder(
    [{ ...key("down", "a"), step: 0 }],
    5,
  );
  add(key("down", "b"), key("down", "c"), key("up", "c"));
  pending.forget();
  expect(take()).toEqual(["up a", "down b"]);
  expect(pending.take([], 0, true)).toEqual([key("down", "b")]);
});

test("a quiet key counts only while it is held, and time passes", () => {
  const { pending, take } = recorder();
  pending.add(key("down", "a"), true);
  pending.add(key("up", "a"), true);
  expect([pending.hasPress(() => true), take()]).toEqual([false, []]);
  pending.add(key("down", "a"), true);
  expect(pending.hasPress((press) => press.key === "a")).toBe(true);
  expect([take(false), take()]).toEqual([[], ["down a"]]);
});

test("whatever is pressed, a key's downs and ups take turns, no press is lost, and none sticks", () => {
  const actions = fc.array(fc.constantFrom("down", "up", "step", "peek"), {
    size: "medium",
  });
  fc.assert(
    fc.property(actions, (actions) => {
      const { add, take } = recorder();
      const logged = [...actions, "up", "step", "step"].flatMap((action) => {
        if (action === "step" || action === "peek")
          return take(action === "step");
        add(key(action, "a"));
        return [];
      });
      const presses = actions.filter((action) => action === "down");
      expect(logged).toEqual(presses.flatMap(() => ["down a", "up a"]));
    }),
    { seed: 2026, numRuns: 300 },
  );
});
