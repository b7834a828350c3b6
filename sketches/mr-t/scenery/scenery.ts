import type p5 from "p5";
import { amoryStreet } from "./amory-street";
import { babcockStreet } from "./babcock-street";
import { bostonCollege } from "./boston-college";
import { universityCentral } from "./boston-university-central";
import { universityEast } from "./boston-university-east";
import { chestnutHillAvenue } from "./chestnut-hill-avenue";
import { harvardAvenue } from "./harvard-avenue";
import { kenmore } from "./kenmore";
import { packardsCorner } from "./packards-corner";
import { drawTrack } from "./track";
import { washingtonStreet } from "./washington-street";

/** One scene for each of STOPS, in the same order. */
const SCENES = [
  kenmore,
  universityEast,
  universityCentral,
  amoryStreet,
  babcockStreet,
  packardsCorner,
  harvardAvenue,
  washingtonStreet,
  chestnutHillAvenue,
  bostonCollege,
];

/** Paints all that is behind the train. The ground hides the stop before. */
export function paintScenery(p: p5, stop: number): void {
  p.noStroke();
  SCENES[stop].drawGround(p);
  drawTrack(p);
  SCENES[stop].drawLandmarks(p);
}

/** Draws what the train passes under: wires, flags, bridges and trees. */
export function drawOverhead(p: p5, stop: number): void {
  p.noStroke();
  SCENES[stop].drawOverhead(p);
}
