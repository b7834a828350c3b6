import type p5 from "p5";
import { Clock } from "../../lib/clock";
import {
  HEIGHT,
  isOver,
  movePlayer,
  newGame,
  SETTINGS,
  updateGame,
  WIDTH,
  type Game,
} from "../../lib/rock-dodge";
import { drawRocks } from "./rocks";
import { drawEndScreen, drawHitsAndDodges, drawScoreAndLives } from "./signs";
import { drawPlayer, drawSky } from "./space";

// p is p5: p.circle(...) is Processing's circle(...), and p.setup = () => {...}
// is void setup() {...}.

/**
 * Rock Dodge: keep out from under the rocks for as long as you can.
 * The Game record and the rules are in lib/rock-dodge.ts.
 */
export function rockDodge(p: p5, settings = SETTINGS) {
  const clock = new Clock();
  let game: Game;

  p.setup = () => {
    p.createCanvas(WIDTH, HEIGHT);
    p.describe(
      "Rock Dodge. Rocks fall toward an astronaut, who moves with the left and right arrows. Q quits, and R starts a new game.",
    );
    restart();
  };

  p.draw = () => {
    // Call update 60 times a second, however fast this computer draws.
    clock.advance(p.deltaTime, update);
    display();
  };

  p.keyPressed = (event: KeyboardEvent) => {
    if (event.key === "q" || event.key === "Q") game.quit = true;
    if (event.key === "r" || event.key === "R") restart();
  };

  /** Starts a game. */
  function restart(): void {
    game = newGame(settings);
  }

  /** One sixtieth of a second of play: first the rocks, and then the player. */
  function update(): void {
    updateGame(game, randomNumber); // no (): the rules call it when they need it

    const left = p.keyIsDown(p.LEFT_ARROW);
    const right = p.keyIsDown(p.RIGHT_ARROW);
    if (left && !right) movePlayer(game, -1);
    if (right && !left) movePlayer(game, 1);
  }

  /** The rules have no p5, so this gives them their numbers from 0 to 1. */
  function randomNumber(): number {
    return p.random();
  }

  /** Draws the game. */
  function display(): void {
    drawSky(p);
    drawRocks(p, game.rocks);
    drawHitsAndDodges(p, game);
    drawPlayer(p, game.player.x, game.player.y);
    drawScoreAndLives(p, game);
    if (isOver(game)) drawEndScreen(p, game);
  }

  // p5 ignores this. The gallery uses it to rewind, and to read the variables.
  return { restart, update, display, variables: () => game };
}
