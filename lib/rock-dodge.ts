import { UPDATES_PER_SECOND } from "./clock";
import { randomInt, type Random } from "./random";

export const WIDTH = 800;
export const HEIGHT = 600;
export const MAX_ROCKS = 100;
export const PLAYER_RADIUS = 20;

export interface Settings {
  rockWait: number;
  lives: number;
  playerSpeed: number;
}

export const SETTINGS = {
  rockWait: 1000, // the shortest wait in ms; the longest is six times this
  lives: 3,
  playerSpeed: 3, // pixels in one update
};

export interface Rock {
  x: number;
  y: number;
  size: number; // the radius
  speed: number;
}

/** A rock that has gone, remembered so that the sketch can show why. */
export interface RemovedRock {
  x: number;
  size: number;
  fate: "dodged" | "hit";
  update: number; // what game.updates was when it went
}

export interface Game {
  score: number;
  lives: number;
  player: { x: number; y: number };
  nextRockTime: number; // in ms
  updates: number; // how many have been played
  quit: boolean;
  rocks: Rock[];
  removed: RemovedRock[];
  settings: Settings;
}

/** The one record that holds the whole game. */
export function newGame(settings = SETTINGS): Game {
  return {
    score: 0,
    lives: settings.lives,
    player: { x: WIDTH / 2, y: HEIGHT - 50 },
    nextRockTime: settings.rockWait,
    updates: 0,
    quit: false,
    rocks: [],
    removed: [],
    settings,
  };
}

/** One sixtieth of a second of play. */
export function updateGame(game: Game, random: Random): void {
  if (isOver(game)) return;
  game.updates += 1;
  if (game.nextRockTime < currentTime(game)) addRock(game, random);
  moveRocks(game);
  scoreDodgedRocks(game);
  takeHits(game);
}

/**
 * If there are fewer than MAX_ROCKS, adds a rock at y = -size, for one point.
 * Either way, sets nextRockTime to currentTime(game) plus a wait.
 * randomInt(random, min, max) picks, in this order: size (20 to 200), x (0 to
 * WIDTH), speed (1 to 5), and the wait (game.settings.rockWait to six times it).
 */
export function addRock(game: Game, random: Random): void {
  if (game.rocks.length < MAX_ROCKS) {
    const size = randomInt(random, 20, 200);
    const x = randomInt(random, 0, WIDTH);
    const speed = randomInt(random, 1, 5);
    game.rocks.push({ x, y: -size, size, speed });
    game.score += 1;
  }
  const wait = game.settings.rockWait;
  game.nextRockTime = currentTime(game) + randomInt(random, wait, 6 * wait);
}

/** Every rock falls by its own speed. */
export function moveRocks(game: Game): void {
  for (const rock of game.rocks) {
    rock.y += rock.speed;
  }
}

/**
 * For each rock that is wholly below the screen, adds its size to the score,
 * and removes it with removeRock(game, index, "dodged").
 */
export function scoreDodgedRocks(game: Game): void {
  // Count down, because removing a rock moves all the later ones along.
  for (let i = game.rocks.length - 1; i >= 0; i--) {
    const rock = game.rocks[i];
    if (rock.y - rock.size > HEIGHT) {
      game.score += rock.size;
      removeRock(game, i, "dodged");
    }
  }
}

/**
 * For each rock whose circle overlaps the player's, takes a life, and removes
 * it with removeRock(game, index, "hit"). Lives stop at 0. There is no dist()
 * here: a distance is Math.sqrt(dx * dx + dy * dy).
 */
export function takeHits(game: Game): void {
  for (let i = game.rocks.length - 1; i >= 0; i--) {
    const rock = game.rocks[i];
    const dx = rock.x - game.player.x;
    const dy = rock.y - game.player.y;
    const apart = Math.sqrt(dx * dx + dy * dy);
    if (apart < rock.size + PLAYER_RADIUS) {
      game.lives = Math.max(0, game.lives - 1);
      removeRock(game, i, "hit");
    }
  }
}

/**
 * Moves the player left (-1), right (1) or nowhere (0), by
 * game.settings.playerSpeed, keeping all of the player on the screen.
 * Once the game is over, the player does not move.
 */
export function movePlayer(game: Game, direction: -1 | 0 | 1): void {
  if (isOver(game)) return;
  let x = game.player.x + direction * game.settings.playerSpeed;
  if (x < PLAYER_RADIUS) x = PLAYER_RADIUS;
  if (x > WIDTH - PLAYER_RADIUS) x = WIDTH - PLAYER_RADIUS;
  game.player.x = x;
}

export function isOver(game: Game): boolean {
  return game.quit || game.lives === 0;
}

/** The time in ms. It is counted, not read, so a game can be played again. */
function currentTime(game: Game): number {
  return Math.floor((game.updates * 1000) / UPDATES_PER_SECOND);
}

/** Takes a rock out of the array, and remembers the last five that went. */
function removeRock(game: Game, index: number, fate: "dodged" | "hit"): void {
  const rock = game.rocks[index];
  game.rocks.splice(index, 1); // removes one item, at index
  game.removed.push({ x: rock.x, size: rock.size, fate, update: game.updates });
  if (game.removed.length > 5) game.removed.shift(); // removes the oldest
}
