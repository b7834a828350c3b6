// Just enough of p5 to run a sketch in a test, with no browser and no canvas.

/** These do nothing. If your sketch draws with another of p5's, add its name. */
const DRAWING = [
  "background",
  "circle",
  "describe",
  "noStroke",
  "pop",
  "push",
  "rect",
  "stroke",
  "strokeWeight",
  "textAlign",
  "textFont",
  "textSize",
  "textStyle",
];

/** The other names that a browser has for the game's keys. */
const KEYS = {
  " ": { code: "Space", keyCode: 32 },
  r: { code: "KeyR", keyCode: 82 },
};

/** Runs a sketch's setup, and returns the ways for a test to play it. */
export function startSketch(sketch) {
  const chosenNumbers = [];
  let texts = [];
  let squares = [];

  const p = {
    LEFT: "left",
    CENTER: "center",
    RIGHT: "right",
    ceil: Math.ceil,
    floor: Math.floor,
    int: Math.trunc,
    round: Math.round,
    createCanvas(width, height) {
      p.width = width;
      p.height = height;
    },
    random(first, second) {
      const n = chosenNumbers.shift() ?? Math.random();
      if (first === undefined) return n;
      if (Array.isArray(first)) return first[Math.floor(n * first.length)];
      if (second === undefined) return n * first;
      return first + n * (second - first);
    },
    fill(color) {
      if (color === undefined) throw new Error("fill was given no color");
    },
    square(x, y, size) {
      squares.push({ x, y, size });
    },
    text(words) {
      texts.push(String(words));
    },
  };
  for (const name of DRAWING) p[name] = () => {};

  const hooks = sketch(p);
  p.setup();

  return {
    p,
    variables: hooks.variables,

    /** Chooses what the next calls of p.random() give, each from 0 to 1. */
    chooseRandom(numbers) {
      chosenNumbers.push(...numbers);
    },

    /** Presses a key. While a key is held, p5 2 presses it again, as a repeat. */
    press(key, repeat = false) {
      const event = { key, repeat, ...KEYS[key], preventDefault() {} };
      p.key = event.key;
      p.keyCode = event.keyCode;
      p.keyPressed(event);
    },

    /** Draws one frame, and returns all the text in it. */
    drawnText() {
      texts = [];
      p.draw();
      return texts;
    },

    /** Draws one frame, and returns the place and size of each square in it. */
    drawnSquares() {
      squares = [];
      p.draw();
      return squares;
    },
  };
}
