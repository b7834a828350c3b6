import { describe, expect, test } from "vitest";
import {
  applyDrag,
  applyThrust,
  checkBoundary,
  moveTrain,
  newTrip,
  SETTINGS,
  updateTrip,
} from "../../lib/mr-t";

/** A new trip with these changes, after one rule has been applied to it. */
function after(rule, changes) {
  const trip = { ...newTrip(), ...changes };
  rule(trip);
  return trip;
}

function drive(trip, updates, upIsDown) {
  for (let i = 0; i < updates; i++) updateTrip(trip, upIsDown);
  return trip;
}

describe("applyDrag", () => {
  test("drag takes 0.0625 from v", () => {
    expect(after(applyDrag, { v: 1 }).v).toBe(0.9375);
  });

  test("drag comes from the trip's settings", () => {
    const settings = { ...SETTINGS, drag: 0.5 };
    expect(after(applyDrag, { v: 2, settings }).v).toBe(1.5);
  });

  test("drag stops at exactly 0, and never makes v negative", () => {
    expect(after(applyDrag, { v: 0.01 }).v).toBe(0);
    expect(after(applyDrag, { v: 0 }).v).toBe(0);
  });
});

describe("moveTrain", () => {
  test("the train goes up the screen, so v is taken from y", () => {
    expect(after(moveTrain, { y: 400, v: 3 })).toMatchObject({ y: 397, v: 3 });
  });
});

describe("checkBoundary", () => {
  test("the train stays while its back is on the screen, or on the edge", () => {
    expect(after(checkBoundary, { y: -50 })).toMatchObject({ y: -50, stop: 0 });
    expect(after(checkBoundary, { y: -100 })).toMatchObject({
      y: -100,
      stop: 0,
    });
  });

  test("once its back is above the top, it is at y = 600 at the next stop", () => {
    expect(after(checkBoundary, { y: -100.5 })).toMatchObject({
      y: 600,
      stop: 1,
    });
  });

  test("v carries over from stop to stop", () => {
    expect(after(checkBoundary, { y: -101, v: 4 }).v).toBe(4);
  });

  test("arriving at stop 9 does not finish the trip", () => {
    const trip = after(checkBoundary, { y: -101, stop: 8 });
    expect(trip).toMatchObject({ stop: 9, finished: false });
  });

  test("leaving stop 9 finishes the trip, and stop stays 9", () => {
    const trip = after(checkBoundary, { y: -101, stop: 9 });
    expect(trip).toMatchObject({ y: -101, stop: 9, finished: true });
  });
});

describe("applyThrust", () => {
  test("the key adds 0.25 to v", () => {
    expect(after(applyThrust, { v: 1 }).v).toBe(1.25);
  });

  test("at thrustMax, the key adds nothing", () => {
    expect(after(applyThrust, { v: 5 }).v).toBe(5);
  });

  test("just below thrustMax the key still adds all of it, so v may pass 5", () => {
    expect(after(applyThrust, { v: 4.9375 }).v).toBe(5.1875);
  });

  test("thrustSpeed and thrustMax come from the trip's settings", () => {
    const settings = { ...SETTINGS, thrustSpeed: 1, thrustMax: 10 };
    expect(after(applyThrust, { v: 7, settings }).v).toBe(8);
  });
});

describe("a whole trip", () => {
  test("it starts at rest, at y = 400, at stop 0", () => {
    expect(newTrip()).toMatchObject({ y: 400, v: 0, stop: 0, finished: false });
  });

  test.each([
    [1, 400, 0.25, 0],
    [2, 399.8125, 0.4375, 0],
    [60, 168.125, 5.0625, 0],
    [114, 600, 5.1875, 1],
  ])(
    "with the key held, update %i has y %d and v %d",
    (updates, y, v, stop) => {
      expect(drive(newTrip(), updates, true)).toMatchObject({ y, v, stop });
    },
  );

  test("with the key held, the trip finishes in update 1374", () => {
    expect(drive(newTrip(), 1373, true).finished).toBe(false);
    expect(drive(newTrip(), 1374, true).finished).toBe(true);
  });

  test("let go after 20 updates, the train coasts to rest at y = 250", () => {
    const trip = drive(newTrip(), 20, true);
    expect(trip).toMatchObject({ y: 364.375, v: 3.8125 });
    expect(drive(trip, 61, false)).toMatchObject({ y: 250, v: 0 });
    expect(drive(trip, 500, false)).toMatchObject({ y: 250, v: 0 });
  });

  test("finishing ends the update: the key adds nothing, then or later", () => {
    const trip = { ...newTrip(), y: -99, v: 2.0625, stop: 9 };
    const end = { y: -101, v: 2, stop: 9, finished: true };
    expect(drive(trip, 1, true)).toMatchObject(end);
    expect(drive(trip, 10, true)).toMatchObject(end);
  });
});
