import { distance } from "fastest-levenshtein";

/** The real name that this is most like, if one is close enough to be a slip of the fingers. */
export function nearest(
  name: string,
  names: Iterable<string>,
): string | undefined {
  let best: string | undefined;
  let least = mostSlipsIn(name) + 1;
  for (const other of names) {
    const slips = slipsBetween(name.toLowerCase(), other.toLowerCase());
    if (slips < least && other !== name) [best, least] = [other, slips];
  }
  return best;
}

/** A short word with one letter changed is simply another word. */
function mostSlipsIn(name: string): number {
  if (name.length < 3) return 0;
  return name.length < 8 ? 1 : 2;
}

function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  // Two letters the wrong way round are one slip, though they are two edits.
  const isShuffled =
    edits === 2 && [...a].sort().join() === [...b].sort().join();
  return isShuffled ? 1 : edits;
}
