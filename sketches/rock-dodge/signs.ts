import type p5 from "p5";
import { HEIGHT, WIDTH, type Game } from "../../lib/rock-dodge";
import { COLORS, useText } from "../look";

const UPDATES_SHOWN = 60; // how long a hit or a dodge stays on the screen

/** Draws the bar along the top, with the keys in the middle. */
export function drawScoreAndLives(p: p5, game: Game): void {
  p.noStroke();
  p.fill(20, 26, 46, 215);
  p.rect(0, 0, WIDTH, 60);

  useText(p, "medium", COLORS.gold, p.LEFT);
  p.text(`score ${game.score}`, 18, 32);
  useText(p, "medium", COLORS.coral, p.RIGHT);
  p.text(`lives ${game.lives}`, WIDTH - 18, 32);
  useText(p, "small", COLORS.mist);
  p.text("arrows: move    Q: quit", WIDTH / 2 + 40, 32);
}

/** Shows what became of each rock, for a second after it went. */
export function drawHitsAndDodges(p: p5, game: Game): void {
  let wasHit = false;
  for (const removed of game.removed) {
    const age = game.updates - removed.update; // updates since it was removed
    const isRecent = age < UPDATES_SHOWN;
    if (isRecent && removed.fate === "hit") wasHit = true;
    if (isRecent && removed.fate === "dodged") {
      drawTag(p, `+${removed.size}`, COLORS.mint, removed.x, HEIGHT - 30);
    }
  }
  if (wasHit) {
    drawBurst(p, game.player.x, game.player.y);
    drawTag(p, "hit!", COLORS.coral, game.player.x, game.player.y - 85);
  }
}

export function drawEndScreen(p: p5, game: Game): void {
  p.stroke(COLORS.coral);
  p.strokeWeight(4);
  p.fill(COLORS.panel);
  p.rect(160, 150, 480, 250, 24);

  useText(p, "large", COLORS.coral);
  if (game.lives === 0) p.text("game over", WIDTH / 2, 215);
  else p.text("you quit", WIDTH / 2, 215);
  useText(p, "medium", COLORS.paper);
  p.text(`final score ${game.score}`, WIDTH / 2, 292);
  useText(p, "small", COLORS.mist);
  p.text("R: new game", WIDTH / 2, 356);
}

/** A star with ten points: its corners are far and near by turns. */
function drawBurst(p: p5, x: number, y: number): void {
  p.noStroke();
  p.fill(COLORS.coral);
  p.beginShape();
  for (let corner = 0; corner < 20; corner++) {
    const angle = (corner * Math.PI) / 10;
    const reach = corner % 2 === 0 ? 52 : 30;
    p.vertex(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  }
  p.endShape(p.CLOSE);
}

/** Draws words on a coloured tag, kept inside the screen. */
function drawTag(
  p: p5,
  words: string,
  color: string,
  x: number,
  y: number,
): void {
  const middle = p.constrain(x, 66, WIDTH - 66);
  p.noStroke();
  p.fill(color);
  p.rect(middle - 62, y - 24, 124, 48, 24);
  useText(p, "medium", COLORS.night);
  p.text(words, middle, y + 1);
}
