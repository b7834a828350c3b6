// Just enough of p5 to run a sketch in a test, with no browser and no canvas.

/** These do nothing. If your sketch draws with another of p5's, add its name. */
const DRAWING = [
  "background",
  "circle",
  "createCanvas",
  "describe",
  "fill",
  "noStroke",
  "rect",
  "square",
  "stroke",
  "strokeWeight",
  "textAlign",
  "textFont",
  "textStyle",
];

/** Runs a sketch's setup, and returns the ways for a test to play it. */
export function startSketch(sketch) {
  const chosenNumbers = [];
  let texts = [];

  const p = {
    LEFT: "left",
    RIGHT: "right",
    random(first, second) {
      const n = chosenNumbers.shift() ?? Math.random();
      if (first === undefined) return n;
      if (Array.isArray(first)) return first[Math.floor(n * first.length)];
      if (second === undefined) return n * first;
      return first + n * (second - first);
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
      p.key = key;
      p.keyPressed({ key, repeat });
    },

    /** Draws one frame, and returns all the text in it. */
    drawnText() {
      texts = [];
      p.draw();
      return texts;
    },
  };
}
