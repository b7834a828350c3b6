import type p5 from "p5";
import { COLORS } from "../../look";
import { drawWall, drawWindows } from "./buildings";
import { drawBlock, drawDisc, SHADOW } from "./flat-shapes";
import { drawTiles } from "./ground";
import { drawBunting } from "./overhead";
import { drawPerson } from "./people";
import type { Scene } from "./scene";

/** Rows of shops with striped awnings, and cafe tables under parasols. */
export const harvardAvenue: Scene = {
  drawGround(p: p5): void {
    drawTiles(p, "#9670c9", "#8d66c2", 25);
    drawBlock(p, "#dccdf0", 0, 300, 420, 36);
    drawBlock(p, "#dccdf0", 500, 210, 300, 36);
  },

  drawLandmarks(p: p5): void {
    drawShop(p, "#ffd98a", "#d9443f", 16, 136);
    drawShop(p, "#8fdcc0", "#2f62b8", 144, 118);
    drawShop(p, "#ffab9e", "#1f8a6d", 272, 136);
    drawShop(p, "#a5d4f5", "#e8792b", 526, 28);
    drawShop(p, "#fbf1dc", "#d6408b", 654, 46);

    drawParasol(p, "#d9443f", 76, 392);
    drawParasol(p, "#e8a21f", 206, 392);
    drawParasol(p, "#2f62b8", 336, 392);
    drawParasol(p, "#1f8a6d", 590, 312);
    drawParasol(p, "#e8792b", 720, 312);
    drawPerson(p, COLORS.gold, 140, 384);
    drawPerson(p, COLORS.mint, 271, 420);
    drawPerson(p, COLORS.paper, 654, 290);
  },

  drawOverhead(p: p5): void {
    for (const y of [50, 180, 310, 440]) {
      drawBunting(p, y, "#d6408b", COLORS.gold);
    }
  },
};

function drawShop(
  p: p5,
  wall: string,
  awning: string,
  x: number,
  y: number,
): void {
  drawWall(p, wall, x, y, 120, 186);
  drawWindows(p, x + 14, y + 18, 5, 2);

  // The door, and a window with something round for sale
  drawBlock(p, awning, x + 86, y + 126, 26, 60);
  drawBlock(p, COLORS.panel, x + 8, y + 120, 70, 54, 3);
  for (let i = 0; i < 3; i++) drawDisc(p, wall, x + 22 + i * 21, y + 162, 16);

  // The awning: each stripe ends in a scallop
  drawBlock(p, SHADOW, x, y + 100, 120, 34);
  for (let i = 0; i < 7; i++) {
    p.fill(i % 2 === 0 ? awning : "white");
    p.rect(x - 3 + i * 18, y + 80, 18, 50, 0, 0, 9, 9);
  }
  drawBlock(p, awning, x - 5, y + 76, 130, 7, 3);
}

function drawParasol(p: p5, color: string, x: number, y: number): void {
  const slice = (2 * Math.PI) / 10;
  drawDisc(p, SHADOW, x + 7, y + 8, 84);
  drawDisc(p, "white", x, y, 84);
  p.fill(color);
  for (let i = 0; i < 10; i += 2) {
    p.arc(x, y, 84, 84, i * slice, (i + 1) * slice);
  }
  drawDisc(p, COLORS.panel, x, y, 8);
}
