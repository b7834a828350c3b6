import type p5 from "p5";
import { HEIGHT, PLAYER_RADIUS, WIDTH } from "../../lib/rock-dodge";
import { COLORS } from "../look";

export function drawSky(p: p5): void {
  p.background(COLORS.night);

  // Multiplying scatters the stars, and puts them in the same places each time.
  p.noStroke();
  p.fill(107, 120, 168);
  for (let i = 1; i <= 30; i++) {
    p.square((i * i * 73) % (WIDTH - 3), (i * 137) % HEIGHT, 2 + (i % 2));
  }
}

/** Draws an astronaut's helmet, which fills the player's hit circle. */
export function drawPlayer(p: p5, x: number, y: number): void {
  const diameter = PLAYER_RADIUS * 2;
  p.noStroke();

  // The helmet and its collar
  p.fill(COLORS.paper);
  p.circle(x, y, diameter);
  p.fill(COLORS.gold);
  p.arc(x, y, diameter, diameter, 0.65, p.PI - 0.65, p.CHORD);

  // The visor and the eyes
  p.fill(COLORS.panel);
  p.rect(x - 15, y - 11, 30, 19, 9);
  p.fill(COLORS.mint);
  p.ellipse(x - 6, y - 2, 5, 9);
  p.ellipse(x + 6, y - 2, 5, 9);
}
