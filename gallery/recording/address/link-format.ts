// What the writer and the reader of a copied link agree on.
import { UPDATES_PER_SECOND } from "../../../lib/clock";
import { hash } from "../hash";
import { LIMITS, Refusal } from "./refusal";

export const LINK_VERSION = 2;
export const CHECK_LENGTH = 7;

/** The parts of an address, as [name, value], with no escapes in them. */
export type Fields = [string, string][];

/** The last part of a link, which shows whether all the rest arrived. */
export function checkOf(fields: Fields): string {
  const text = fields
    .map(([name, value]) => `${name.toLowerCase()}=${value}`)
    .join("&");
  return hash(text).toString(36).padStart(CHECK_LENGTH, "0");
}

export function checkPlayTime(steps: number): void {
  if (steps > LIMITS.hours * 3600 * UPDATES_PER_SECOND) {
    throw new Refusal(
      `This run is too long for a link: the limit is ${LIMITS.hours} hours of play.`,
    );
  }
}
