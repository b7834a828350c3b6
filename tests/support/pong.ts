// A Pong for a teacher to make an assignment of, and what students might write for it.
import { withBodies } from "../../gallery/analysis/functions";

export const PONG = `let ball = { x: 300, y: 200, vx: -4, vy: 5 };
let paddleY = 200;
let score = 0;

function setup() {
  createCanvas(400, 300);
}

function draw() {
  movePaddle();
  moveBall();
  bounceOffWalls();
  bounceOffPaddle();
  background(20, 30, 60);
  fill(255);
  rect(10, paddleY - 40, 10, 80);
  circle(ball.x, ball.y, 12);
  text("Score: " + score, 180, 20);
}

function movePaddle() {
  if (keyIsDown(38)) paddleY -= 5;
  if (keyIsDown(40)) paddleY += 5;
}

function moveBall() {
  ball.x += ball.vx;
  ball.y += ball.vy;
}

function bounceOffWalls() {
  if (ball.y < 0 || ball.y > 300) ball.vy = -ball.vy;
  if (ball.x > 400) ball.vx = -ball.vx;
}

function bounceOffPaddle() {
  if (ball.x < 26 && ball.vx < 0 && Math.abs(ball.y - paddleY) < 46) {
    ball.vx = -ball.vx;
    score += 1;
  }
}
`;

export const TO_WRITE = ["bounceOffPaddle", "bounceOffWalls", "moveBall"];

/** Each answer, as the bodies that differ from the solution's. */
export const ANSWERS = {
  right: {},
  /** It bounces a step sooner off the floor, and a step later off the paddle. */
  unlike: {
    moveBall:
      "for (const [at, by] of [['x', 'vx'], ['y', 'vy']]) ball[at] = ball[at] + ball[by];",
    bounceOffWalls:
      "if (ball.y >= 300) ball.vy = -5; else if (ball.y <= 0) ball.vy = 5; if (ball.x >= 400) ball.vx = -4;",
    bounceOffPaddle:
      "const isLevel = ball.y > paddleY - 50 && ball.y < paddleY + 50; if (isLevel && ball.x <= 20) { ball.vx = 4; score++; }",
  },
  noScore: {
    bounceOffPaddle:
      "if (ball.x < 26 && Math.abs(ball.y - paddleY) < 46) ball.vx = 4;",
  },
  noBounce: {
    bounceOffPaddle:
      "if (ball.x === 24 && Math.abs(ball.y - paddleY) < 46) score += 1;",
  },
};

export function pongWith(bodies) {
  return withBodies(PONG, ({ name }) => bodies[name] && `{ ${bodies[name]} }`);
}
