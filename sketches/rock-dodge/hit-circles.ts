import type p5 from "p5";
import {
  HEIGHT,
  PLAYER_RADIUS,
  WIDTH,
  type Game,
  type Rock,
} from "../../lib/rock-dodge";
import { COLORS, useText } from "../look";
import { drawScoreAndLives } from "./signs";

/** The middle of the words on one rock. */
interface Label {
  index: number;
  x: number;
  y: number;
}

/** Draws the game as the rules see it: circles, with indexes and speeds. */
export function drawHitCircles(p: p5, game: Game): void {
  p.noFill();
  p.stroke(COLORS.gold);
  p.strokeWeight(3);
  p.circle(game.player.x, game.player.y, PLAYER_RADIUS * 2);
  for (const rock of game.rocks) {
    p.circle(rock.x, rock.y, rock.size * 2);
    p.line(rock.x, rock.y, rock.x, rock.y + rock.speed * 20);
  }

  drawScoreAndLives(p, game); // again, over the circles

  useText(p, "small", COLORS.paper);
  p.stroke(COLORS.night);
  p.strokeWeight(6);
  p.strokeJoin(p.ROUND);
  for (const label of placeLabels(game.rocks)) {
    p.text(`[${label.index}]`, label.x, label.y - 16);
    p.text(`speed ${game.rocks[label.index].speed}`, label.x, label.y + 10);
  }
}

/** A rock gets no label if that would sit on another rock, or another label. */
export function placeLabels(rocks: Rock[]): Label[] {
  const labels: Label[] = [];
  for (let index = 0; index < rocks.length; index++) {
    // A rock's middle may be off the screen, or under the score.
    const x = Math.max(55, Math.min(rocks[index].x, WIDTH - 55));
    const y = Math.max(94, Math.min(rocks[index].y, HEIGHT - 28));

    let hasRoom = true;
    for (const other of labels) {
      if (Math.abs(other.x - x) < 110 && Math.abs(other.y - y) < 56) {
        hasRoom = false;
      }
    }
    const front = frontRockAt(rocks, x, y);
    if (hasRoom && (front === index || front === -1)) {
      labels.push({ index, x, y });
    }
  }
  return labels;
}

/** The index of the rock that is seen at x, y, or -1. Later rocks are in front. */
function frontRockAt(rocks: Rock[], x: number, y: number): number {
  for (let i = rocks.length - 1; i >= 0; i--) {
    const distance = Math.hypot(rocks[i].x - x, rocks[i].y - y);
    if (distance < rocks[i].size) return i;
  }
  return -1;
}
