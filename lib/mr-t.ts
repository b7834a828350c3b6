import { STOPS } from "./green-line";

export const WIDTH = 800;
export const HEIGHT = 500;
export const TRAIN_HEIGHT = 200; // both cars: the assignment's height

export interface Settings {
  drag: number;
  thrustSpeed: number;
  thrustMax: number;
}

// Sixteenths are exact in a computer, so a trace on paper matches every digit.
export const SETTINGS = {
  drag: 0.0625,
  thrustSpeed: 0.25,
  thrustMax: 5,
};

export interface Trip {
  y: number; // the middle of the whole train
  v: number; // pixels up the screen in one update
  stop: number; // an index into STOPS
  finished: boolean;
  settings: Settings;
}

/** The train at rest at the first stop, its back on the bottom edge. */
export function newTrip(settings = SETTINGS): Trip {
  return {
    y: HEIGHT - TRAIN_HEIGHT / 2,
    v: 0,
    stop: 0,
    finished: false,
    settings,
  };
}

/** One sixtieth of a second of the trip. */
export function updateTrip(trip: Trip, upIsDown: boolean): void {
  if (trip.finished) return;
  applyDrag(trip);
  moveTrain(trip);
  checkBoundary(trip);
  if (upIsDown && !trip.finished) applyThrust(trip);
}

/** Momentum. trip.settings.drag pulls v toward 0, and never past it. */
export function applyDrag(trip: Trip): void {
  trip.v = Math.max(0, trip.v - trip.settings.drag);
}

/** Move. The train goes v pixels up the screen, where y is smaller. */
export function moveTrain(trip: Trip): void {
  trip.y -= trip.v;
}

/**
 * Boundary. When the back of the train is above the top, it goes on to the next
 * stop, with its front on the bottom edge. If there is no next stop, the trip
 * is finished and nothing else changes.
 */
export function checkBoundary(trip: Trip): void {
  const back = trip.y + TRAIN_HEIGHT / 2;
  if (back >= 0) return;

  if (trip.stop === STOPS.length - 1) {
    trip.finished = true;
  } else {
    trip.stop += 1;
    trip.y = HEIGHT + TRAIN_HEIGHT / 2;
  }
}

/** Key. If v is below trip.settings.thrustMax, add trip.settings.thrustSpeed. */
export function applyThrust(trip: Trip): void {
  if (trip.v < trip.settings.thrustMax) trip.v += trip.settings.thrustSpeed;
}
