import type p5 from "p5";
import { Clock } from "../../lib/clock";
import { BASKET_WIDTH, isCaught } from "../../lib/starter";
import { COLORS, useText } from "../look";

const BASKET_SPEED = 8;
const BASKET_Y = 450;

// p is p5: p.circle(...) is Processing's circle(...), and p.setup = () => {...}
// is void setup() {...}.

/** Star Catch: each star that you catch makes the next one fall faster. */
export function starCatch(p: p5) {
  const clock = new Clock();
  let score = 0;
  let playing = true;
  let basketX = 0;
  let star = { x: 0, y: 0 };

  p.setup = () => {
    p.createCanvas(800, 500);
    p.describe(
      "Star Catch. Move the basket under each falling star, with the left and right arrows. R starts a new game.",
    );
    restart();
  };

  p.draw = () => {
    // Call update 60 times a second, however fast this computer draws.
    clock.advance(p.deltaTime, update);
    display();
  };

  p.keyPressed = (event: KeyboardEvent) => {
    if (event.key === "r" || event.key === "R") restart();
  };

  /** Starts a game. */
  function restart(): void {
    score = 0;
    playing = true;
    basketX = 400;
    dropStar();
  }

  /** Puts a new star at the top. */
  function dropStar(): void {
    star = { x: Math.floor(p.random(50, 751)), y: 0 };
  }

  /** One sixtieth of a second of play. */
  function update(): void {
    if (!playing) return;
    if (p.keyIsDown(p.LEFT_ARROW)) basketX -= BASKET_SPEED;
    if (p.keyIsDown(p.RIGHT_ARROW)) basketX += BASKET_SPEED;
    basketX = p.constrain(basketX, 0, p.width);

    star.y += 3 + score / 2;
    if (star.y < BASKET_Y) return; // it is still falling
    if (isCaught(star.x, basketX)) {
      score += 1;
      dropStar();
    } else {
      playing = false;
    }
  }

  /** Draws the game. */
  function display(): void {
    p.background(COLORS.night);
    useText(p, "large", COLORS.gold);
    p.text("★", star.x, star.y);
    p.fill(COLORS.mint);
    p.rect(basketX - BASKET_WIDTH / 2, BASKET_Y, BASKET_WIDTH, 30, 8);
    useText(p, "medium", COLORS.paper);
    p.text(`score ${score}      arrows: move`, 400, 40);
    if (!playing) p.text("Missed!      R: new game", 400, 250);
  }

  /** What the game remembers. */
  function variables() {
    return { score, playing, basketX, star };
  }

  // p5 ignores this. The gallery uses it to rewind, and to read the variables.
  return { restart, update, display, variables };
}
