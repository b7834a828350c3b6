import { expect, test } from "vitest";
import { Time } from "../../gallery/runtime/sandbox/window/time";

function pass(time, steps, rate = 60) {
  for (let step = 0; step < steps; step++) time.advance(rate);
}

test("an hour of steps is exactly an hour, and a new rate goes on from there", () => {
  const time = new Time();
  pass(time, 216000);
  expect(time.now).toBe(3600000);
  pass(time, 5, 10);
  expect(time.now).toBe(3600500);
});

test("a timeout comes once, in the step that reaches it", () => {
  const time = new Time();
  const calls = [];
  time.setTimer(() => calls.push(time.now), 1000, false);
  pass(time, 59);
  expect([calls, time.hasTimers]).toEqual([[], true]);
  pass(time, 1);
  expect([calls, time.hasTimers]).toEqual([[1000], false]);
});

test("timers come in order of time, and then in the order that they were set", () => {
  const time = new Time();
  const calls = [];
  const note = (name) => () => calls.push(`${name} ${time.now}`);
  time.setTimer(note("late"), 90, false);
  time.setTimer(note("tick"), 30, true);
  time.setTimer(note("early"), "30", false);
  pass(time, 1, 10);
  expect(calls).toEqual([
    "tick 30",
    "early 30",
    "tick 60",
    "late 90",
    "tick 90",
  ]);
  expect(time.now).toBe(100);
});

test("an interval of one step comes once in every step", () => {
  const time = new Time();
  let calls = 0;
  time.setTimer(() => calls++, 1000 / 60, true);
  for (let step = 1; step <= 3600; step++) {
    time.advance(60);
    expect(calls).toBe(step);
  }
});

test.each([0, -5, undefined, "soon"])(
  "a wait of %j cannot stop time",
  (wait) => {
    const time = new Time();
    const calls = { timeout: 0, interval: 0 };
    function again() {
      calls.timeout++;
      time.setTimer(again, wait, false);
    }
    time.setTimer(again, wait, false);
    time.setTimer(() => calls.interval++, wait, true);
    pass(time, 1, 10);
    expect(calls).toEqual({ timeout: 100, interval: 25 });
  },
);

test("a timer can cancel itself, and one that is due in the same step", () => {
  const time = new Time();
  const calls = [];
  const other = time.setTimer(() => calls.push("other"), 20, false);
  const own = time.setTimer(
    () => {
      calls.push("own");
      time.cancel(own);
      time.cancel(other);
    },
    10,
    true,
  );
  pass(time, 2, 10);
  expect([calls, time.hasTimers]).toEqual([["own"], false]);
});

test("a frame that asks for a frame gets the next step, unless it is cancelled", () => {
  const time = new Time();
  const calls = [];
  function frame(now) {
    calls.push(now);
    time.requestFrame(frame);
    time.cancel(cancelled);
  }
  time.requestFrame(frame);
  const cancelled = time.requestFrame(() => calls.push("cancelled"));
  pass(time, 3, 10);
  expect(calls).toEqual([100, 200, 300]);
});
