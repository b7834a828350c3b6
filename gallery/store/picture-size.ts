import { withCommas } from "./with-commas.ts";

// p5 keeps each picture in a canvas. One that is too large stays empty, with no error.
const LONGEST_SIDE = 16_384;
const MOST_MEGAPIXELS = 100;

/** If a picture is too large, the end of a sentence that begins with its name. */
export function pictureSizeProblem(
  width: number,
  height: number,
): string | undefined {
  const fits =
    Math.max(width, height) <= LONGEST_SIDE &&
    width * height <= MOST_MEGAPIXELS * 1e6;
  return fits
    ? undefined
    : `is ${withCommas(width)} × ${withCommas(height)} pixels, which is too large to draw. The limits are ${withCommas(LONGEST_SIDE)} pixels a side, and ${MOST_MEGAPIXELS} million in all`;
}
