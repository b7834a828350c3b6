/**
 * A function that gives a number from 0 up to, but not, 1, as random(1) does in
 * Processing. A rule is handed one, so that a test can choose the numbers.
 */
export type Random = () => number;

/** A whole number from min to max. Both ends are included. */
export function randomInt(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1));
}
