import type p5 from "p5";
import type { Rock } from "../../lib/rock-dodge";

const CROWD = 25; // from this many up, rocks are plainer, and quicker to draw

const STONES = [
  { face: "#9a8f87", shade: "#6f655f" },
  { face: "#a98c6d", shade: "#7a624a" },
  { face: "#8b90a0", shade: "#626778" },
  { face: "#a37f72", shade: "#75574d" },
  { face: "#bdb2a4", shade: "#8c8174" },
  { face: "#6f778f", shade: "#4e556b" },
  { face: "#86695a", shade: "#604a3f" },
];

export function drawRocks(p: p5, rocks: Rock[]): void {
  p.noStroke();
  for (const rock of rocks) {
    if (rocks.length < CROWD) drawRock(p, rock);
    else drawPlainRock(p, rock);
  }
}

/** Draws a rock. Its outline is its hit circle. */
function drawRock(p: p5, rock: Rock): void {
  const stone = stoneOf(rock);
  p.fill(stone.shade);
  p.circle(rock.x, rock.y, rock.size * 2); // size is a radius; p5 wants a diameter

  p.push();
  p.translate(rock.x, rock.y);
  p.rotate(rock.size); // so that rocks of different sizes do not look alike
  p.fill(stone.face);
  drawUnevenFace(p, rock.size);
  p.fill(stone.shade);
  p.circle(rock.size * 0.48, 0, rock.size * 0.44); // three craters
  p.circle(rock.size * -0.37, rock.size * 0.41, rock.size * 0.28);
  p.circle(rock.size * -0.22, rock.size * -0.21, rock.size * 0.18);
  p.pop();
}

/** Draws a rock as its hit circle, with one crater. */
function drawPlainRock(p: p5, rock: Rock): void {
  const stone = stoneOf(rock);
  p.fill(stone.face);
  p.circle(rock.x, rock.y, rock.size * 2);
  p.fill(stone.shade);
  p.circle(rock.x + rock.size * 0.3, rock.y + rock.size * 0.5, rock.size / 2);
}

/** A shape with nine corners around 0, 0. It makes a ball look like a rock. */
function drawUnevenFace(p: p5, size: number): void {
  p.beginShape();
  for (let corner = 0; corner < 9; corner++) {
    // Corners are 0.7 radians apart, about a ninth of a turn. Math.sin moves
    // each a little. With random, the rock would shake from frame to frame.
    const angle = corner * 0.7 + Math.sin(size + corner * 2) * 0.2;
    const reach = size * (0.88 + Math.sin(size * corner) * 0.08);
    p.vertex(Math.cos(angle) * reach, Math.sin(angle) * reach);
  }
  p.endShape();
}

/** The size picks the colors, so a rock keeps them as it falls. */
function stoneOf(rock: Rock): { face: string; shade: string } {
  return STONES[Math.round(rock.size) % STONES.length];
}
