import type p5 from "p5";
import { COLORS } from "../../look";
import { drawRowers, drawSailboat } from "./boats";
import { drawArch, drawWall } from "./buildings";
import { drawBlock, drawDisc, SHADOW, usePen } from "./flat-shapes";
import { drawFlecks } from "./ground";
import type { Scene } from "./scene";
import { TRACK_X } from "./track";

const BRIDGE_RED = "#e2574c";

/** The river, with an arched bridge, rowers and sailboats. */
export const amoryStreet: Scene = {
  drawGround(p: p5): void {
    drawFlecks(p, "#3d9be0", "#6fb9ec", 24);

    // The banks are the edges of huge ovals, mostly off the stage.
    drawDisc(p, "#f3e2b3", 300, -20, 1300, 170);
    drawDisc(p, "#86c673", 300, -20, 1260, 146);
    drawDisc(p, "#f3e2b3", 500, 530, 1300, 190);
    drawDisc(p, "#86c673", 500, 530, 1260, 166);

    // The deck that carries the track
    drawBlock(p, SHADOW, TRACK_X - 50, 44, 120, 410);
    drawBlock(p, BRIDGE_RED, TRACK_X - 54, 40, 108, 416, 6);
  },

  drawLandmarks(p: p5): void {
    drawArchedBridge(p, 204, 262);
    drawRowers(p, COLORS.gold, 130, 340);
    drawRowers(p, BRIDGE_RED, 268, 404);
    drawSailboat(p, COLORS.gold, 600, 170);
    drawSailboat(p, COLORS.coral, 728, 226);
    drawSailboat(p, COLORS.mint, 624, 320);
  },

  /** The girders that cross above the deck. */
  drawOverhead(p: p5): void {
    usePen(p, BRIDGE_RED, 5);
    for (let y = 68; y < 420; y += 120) {
      p.line(TRACK_X - 50, y, TRACK_X + 50, y + 60);
      p.line(TRACK_X + 50, y + 60, TRACK_X - 50, y + 120);
    }
    p.noStroke();
  },
};

/** A steel arch between two stone piers. x, y is the middle of the road. */
function drawArchedBridge(p: p5, x: number, y: number): void {
  drawBlock(p, SHADOW, 0, y + 12, x * 2, 16);
  usePen(p, COLORS.paper, 3);
  for (let cable = 0; cable <= 10; cable++) {
    const angle = p.radians(30 + cable * 12);
    const cableX = x + 150 * Math.cos(angle);
    p.line(cableX, y, cableX, y - 140 * Math.sin(angle));
  }
  usePen(p, BRIDGE_RED, 14);
  p.arc(x, y, 300, 280, Math.PI, 2 * Math.PI);
  p.noStroke();
  drawBlock(p, BRIDGE_RED, 0, y - 4, x * 2, 16);
  for (const pierX of [x - 150, x + 150]) {
    drawWall(p, "#e6d6b8", pierX - 20, y - 34, 40, 70);
    drawArch(p, "#7d6a66", pierX, y + 36, 16, 36);
  }
}
