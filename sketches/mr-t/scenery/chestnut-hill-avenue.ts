import type p5 from "p5";
import { COLORS } from "../../look";
import { drawArch, drawWall } from "./buildings";
import { drawBlock, drawDisc, drawPeak } from "./flat-shapes";
import { drawFlecks } from "./ground";
import { drawPerson } from "./people";
import type { Scene } from "./scene";
import { drawFir, drawTree } from "./trees";

const FIR_GREEN = "#4fae72";

/** A reservoir in the woods, with swans and a stone gatehouse. */
export const chestnutHillAvenue: Scene = {
  drawGround(p: p5): void {
    drawFlecks(p, "#1f5c47", "#2d7357", 8);

    // The footpath, the shallows and the deep water
    drawReservoir(p, "#e6d6b8", 28);
    drawReservoir(p, "#a5e3ee", 0);
    drawReservoir(p, "#6ccbe3", -30);
  },

  drawLandmarks(p: p5): void {
    drawGatehouse(p, 300, 238);
    drawSwan(p, 120, 290);
    drawSwan(p, 210, 356);
    drawSwan(p, 290, 322);
    drawFir(p, FIR_GREEN, 34, 220);
    drawFir(p, FIR_GREEN, 384, 446);
    drawPerson(p, COLORS.coral, 60, 394);

    // The woods: every other row is shifted, and every third tree is leafy.
    for (let row = 0; row < 6; row++) {
      for (let column = 0; column < 4; column++) {
        const x = 556 + column * 66 + (row % 2) * 30;
        const y = 72 + row * 60 + (column % 2) * 12;
        if ((row + column) % 3 === 0) drawTree(p, "#9ccf5a", x, y);
        else drawFir(p, FIR_GREEN, x, y);
      }
    }
  },

  /** Trees that lean over the track. */
  drawOverhead(p: p5): void {
    drawTree(p, "#9ccf5a", 502, 150);
    drawTree(p, FIR_GREEN, 418, 230);
    drawTree(p, "#9ccf5a", 502, 340);
  },
};

/** Two ovals that overlap, both made bigger by extra. */
function drawReservoir(p: p5, color: string, extra: number): void {
  drawDisc(p, color, 150, 280, 240 + extra, 220 + extra);
  drawDisc(p, color, 232, 316, 300 + extra, 210 + extra);
}

/** x, y is the foot of the door. */
function drawGatehouse(p: p5, x: number, y: number): void {
  drawWall(p, "#d8c39c", x - 46, y - 56, 92, 60);
  drawPeak(p, "#c2553f", x, y - 56, 112, 36);
  for (const dx of [-28, 0, 28]) {
    drawArch(p, COLORS.panel, x + dx, y - 4, 16, 34);
  }
}

function drawSwan(p: p5, x: number, y: number): void {
  drawDisc(p, "#ffffff50", x, y + 11, 70, 14);
  drawDisc(p, "white", x, y, 44, 24);
  p.triangle(x + 6, y - 8, x + 30, y - 15, x + 20, y + 5); // the tail
  drawBlock(p, "white", x - 22, y - 30, 8, 32, 4);
  drawPeak(p, "#e8792b", x - 29, y - 26, 16, 7);
  drawDisc(p, "white", x - 20, y - 30, 13);
  drawDisc(p, COLORS.night, x - 22, y - 31, 3);
}
