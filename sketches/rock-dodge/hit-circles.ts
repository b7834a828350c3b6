import type p5 from "p5";
import { HEIGHT, PLAYER_RADIUS, WIDTH, type Game } from "../../lib/rock-dodge";
import { COLORS, useText } from "../look";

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

  useText(p, "small", COLORS.paper);
  p.stroke(COLORS.night);
  p.strokeWeight(6);
  p.strokeJoin(p.ROUND);
  for (let i = 0; i < game.rocks.length; i++) {
    const rock = game.rocks[i];
    // A rock's middle may be off the screen, but its label must not be.
    const x = p.constrain(rock.x, 55, WIDTH - 55);
    const y = p.constrain(rock.y - 16, 104, HEIGHT - 18);
    p.text(`[${i}]`, x, y - 26);
    p.text(`speed ${rock.speed}`, x, y);
  }
}
