/**
 * p5's calls that draw nothing, in silence, if one of these values is not a
 * number. A "-" stands for a value of another kind.
 */
export const NUMBERS_NEEDED = new Map(
  [
    "arc x y w h start stop",
    "circle x y d",
    "ellipse x y w",
    "image - x y",
    "line x1 y1 x2 y2",
    "point x y",
    "quad x1 y1 x2 y2 x3 y3 x4 y4",
    "rect x y w",
    "square x y s",
    "text - x y",
    "triangle x1 y1 x2 y2 x3 y3",
    "vertex x y",
  ].map((words) => {
    const [name, ...parameters] = words.split(" ");
    return [name, parameters];
  }),
);
