import type p5 from "p5";
import { HEIGHT, WIDTH } from "../../../lib/mr-t";
import { COLORS } from "../../look";
import { drawArch, drawWall } from "./buildings";
import { drawBlock, drawDisc, usePen } from "./flat-shapes";
import { drawBunting } from "./overhead";
import { drawPerson } from "./people";
import type { Scene } from "./scene";
import { drawTree } from "./trees";

const PITCH_GREEN = "#3fa34d";

/** A playing field inside a running track, and a domed arena. */
export const babcockStreet: Scene = {
  drawGround(p: p5): void {
    p.background("#b5e05f");
    for (let y = 0; y < HEIGHT; y += 50) {
      drawBlock(p, "#a8d852", 0, y, WIDTH, 25);
    }
    drawRunningTrack(p, 10, 132);
    drawPitch(p, 206, 272);
    drawBlock(p, "#f3e9cf", 620, 280, 70, 220);
  },

  drawLandmarks(p: p5): void {
    drawArena(p, 654, 180);
    drawPerson(p, COLORS.gold, 160, 262);
    drawPerson(p, COLORS.gold, 186, 322);
    drawPerson(p, "white", 255, 290);
    drawDisc(p, "white", 226, 294, 9);
    drawPerson(p, "#d9443f", 640, 350);
    drawPerson(p, "#4a7fd0", 668, 366);
    for (const x of [566, 744]) drawTree(p, PITCH_GREEN, x, 374);
  },

  drawOverhead(p: p5): void {
    for (const y of [60, 220, 380]) drawBunting(p, y, COLORS.gold, "#d9443f");
  },
};

function drawRunningTrack(p: p5, x: number, y: number): void {
  drawBlock(p, "#d9604a", x, y, 392, 280, 130);
  usePen(p, "#ffffffb0", 2);
  for (let inset = 4; inset < 44; inset += 12) {
    p.rect(x + inset, y + inset, 392 - inset * 2, 280 - inset * 2, 130 - inset);
  }
  p.noStroke();
  drawBlock(p, PITCH_GREEN, x + 42, y + 42, 308, 196, 88);
}

/** The white lines. x, y is the center spot. */
function drawPitch(p: p5, x: number, y: number): void {
  usePen(p, "white", 3);
  p.rect(x - 118, y - 68, 236, 136);
  p.line(x, y - 68, x, y + 68);
  p.circle(x, y, 52);
  p.rect(x - 118, y - 34, 34, 68);
  p.rect(x + 84, y - 34, 34, 68);
  p.noStroke();
}

/** x, y is the middle of the base of the dome. */
function drawArena(p: p5, x: number, y: number): void {
  drawBlock(p, COLORS.panel, x - 2, y - 156, 4, 50);
  p.fill("#d9443f");
  p.triangle(x + 2, y - 156, x + 44, y - 143, x + 2, y - 130);
  for (let rib = 0; rib < 5; rib++) {
    p.fill(rib % 2 === 0 ? "white" : "#cdd6ea");
    p.arc(x, y, 250 - rib * 54, 220, Math.PI, 2 * Math.PI);
  }
  drawWall(p, "#c2403c", x - 126, y, 252, 112);
  for (let i = -3; i <= 3; i++) {
    drawBlock(p, "#bfe9f5", x + i * 34 - 14, y + 20, 28, 26, 3);
    drawArch(p, COLORS.panel, x + i * 34, y + 112, 22, 46);
  }
}
