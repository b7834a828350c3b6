import type p5 from "p5";
import { STOPS } from "../../lib/green-line";
import { WIDTH } from "../../lib/mr-t";
import { COLORS, useText } from "../look";
import { LINE_GREEN } from "./scenery/track";

const REPLAY_BUTTON = { x: 400, y: 380, w: 240, h: 70 }; // x, y is its middle

export function drawEndPage(p: p5): void {
  p.background(COLORS.night);
  drawFireworks(p, COLORS.coral, 84, 206);
  drawFireworks(p, COLORS.mint, 120, 400);
  drawFireworks(p, COLORS.gold, 690, 392);

  useText(p, "medium", COLORS.mist);
  p.text("You have reached", WIDTH / 2, 56);
  useText(p, "large", COLORS.paper);
  p.text("the end of the line", WIDTH / 2, 118);

  drawFinishedLine(p);
  drawParkedTram(p);
  drawReplayButton(p);
}

export function isOnReplayButton(x: number, y: number): boolean {
  return (
    Math.abs(x - REPLAY_BUTTON.x) <= REPLAY_BUTTON.w / 2 &&
    Math.abs(y - REPLAY_BUTTON.y) <= REPLAY_BUTTON.h / 2
  );
}

function drawFireworks(p: p5, color: string, x: number, y: number): void {
  p.stroke(color);
  p.strokeWeight(4);
  for (let spark = 0; spark < 12; spark++) {
    const reach = spark % 2 === 0 ? 44 : 32;
    const dx = reach * Math.cos((spark * p.TWO_PI) / 12);
    const dy = reach * Math.sin((spark * p.TWO_PI) / 12);
    p.line(x + dx / 2, y + dy / 2, x + dx, y + dy);
  }
}

/** The line with a dot for each stop, and a checkered flag at its end. */
function drawFinishedLine(p: p5): void {
  p.fill(LINE_GREEN);
  p.rect(130, 294, 540, 10);
  p.fill(COLORS.paper);
  for (let i = 0; i < STOPS.length; i++) p.circle(130 + i * 60, 299, 18);

  p.rect(668, 184, 4, 110);
  for (let row = 0; row < 4; row++) {
    for (let column = row % 2; column < 5; column += 2) {
      p.square(672 + column * 11, 184 + row * 11, 11);
    }
  }
}

/** The tram from the side, with its lights still on. */
function drawParkedTram(p: p5): void {
  p.fill(COLORS.mist);
  for (const x of [190, 220, 330, 360, 430, 460, 570, 600]) {
    p.circle(x, 281, 26);
  }
  p.rect(390, 226, 10, 42);
  p.rect(235, 193, 80, 12, 4);
  p.rect(475, 193, 80, 12, 4);

  p.fill(LINE_GREEN);
  p.rect(160, 202, 230, 74, 12);
  p.rect(400, 202, 230, 74, 12, 36, 12, 12);
  p.fill(COLORS.paper);
  p.rect(160, 252, 230, 6);
  p.rect(400, 252, 230, 6);

  p.fill(COLORS.gold);
  for (let i = 0; i < 5; i++) p.rect(174 + i * 42, 216, 34, 28, 5);
  for (let i = 0; i < 4; i++) p.rect(414 + i * 42, 216, 34, 28, 5);
  p.rect(582, 216, 38, 28, 5, 22, 5, 5);
  p.circle(622, 266, 9);
}

function drawReplayButton(p: p5): void {
  const left = REPLAY_BUTTON.x - REPLAY_BUTTON.w / 2;
  const top = REPLAY_BUTTON.y - REPLAY_BUTTON.h / 2;
  p.fill(COLORS.gold);
  p.rect(left, top, REPLAY_BUTTON.w, REPLAY_BUTTON.h, 18);
  useText(p, "medium", COLORS.night);
  p.text("Replay", REPLAY_BUTTON.x, REPLAY_BUTTON.y);
  useText(p, "small", COLORS.mist);
  p.text("or press Enter", REPLAY_BUTTON.x, REPLAY_BUTTON.y + REPLAY_BUTTON.h);
}
