import type p5 from "p5";
import { TRAIN_HEIGHT } from "../../lib/mr-t";
import { LINE_GREEN, TRACK_X } from "./scenery/track";

const CAR_WIDTH = 52;
const CAR_GAP = 8;
const CAR_LENGTH = (TRAIN_HEIGHT - CAR_GAP) / 2;

/** The two-car tram from above, heading up. y is the middle of the whole. */
export function drawTrain(p: p5, y: number): void {
  const left = TRACK_X - CAR_WIDTH / 2;
  const firstCar = y - TRAIN_HEIGHT / 2; // the y of its front
  const secondCar = y + CAR_GAP / 2;
  p.noStroke();

  // The shadow, and the coupling between the cars
  p.fill(20, 60);
  p.rect(left + 6, firstCar + 6, CAR_WIDTH, TRAIN_HEIGHT - 6, 20, 24, 8, 8);
  p.fill(30);
  p.rect(TRACK_X - 9, y - CAR_GAP, 18, CAR_GAP * 2);

  // The bodies. Only the first has a round nose.
  p.fill(LINE_GREEN);
  p.rect(left, firstCar, CAR_WIDTH, CAR_LENGTH, 22, 22, 6, 6);
  p.rect(left, secondCar, CAR_WIDTH, CAR_LENGTH, 6);

  // The windshield, and the glass along both sides of each car
  p.fill(191, 233, 245);
  p.arc(TRACK_X, firstCar + 30, 40, 34, p.PI, p.TWO_PI);
  for (const x of [left + 4, left + CAR_WIDTH - 8]) {
    p.rect(x, firstCar + 38, 4, 48);
    p.rect(x, secondCar + 10, 4, 76);
  }

  // The roofs and the headlights
  p.fill(255);
  p.rect(left + 16, firstCar + 38, 20, 48, 4);
  p.rect(left + 16, secondCar + 10, 20, 76, 4);
  p.fill(255, 201, 77);
  p.circle(TRACK_X - 10, firstCar + 8, 8);
  p.circle(TRACK_X + 10, firstCar + 8, 8);
}
