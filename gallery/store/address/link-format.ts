// What the writer and the reader of a copied link agree on.
import { UPDATES_PER_SECOND } from "../../../lib/clock";
import { hash } from "../hash";
import { LIMITS } from "../limits";
import { UserError } from "../user-error";
import { cleanText } from "./typed";

export const LINK_VERSION = 4;
/** Among a link's panels, this says that the card's overlay is on. */
export const OVERLAY = "overlay";
export const CHECK_LENGTH = 7;

/** The parts of an address, as [name, value], with no escapes in them. */
export type Fields = [string, string][];

/** The parts of an address that has been read, by name. */
export type Parts = Map<string, string>;

/**
 * A link's seed or name, less only its case and stray spaces. This is part of
 * the format: however typed text is cleaned, a link keeps its seed to the letter.
 */
export function asLinked(text = ""): string {
  return text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase()
    .normalize();
}

/** Whether these are all the parts of a link, as they were written. */
export function isWhole(parts: Parts): boolean {
  const written = new Map(parts);
  written.set("game", asLinked(parts.get("game")).replace(/[ _.-]+/g, "-"));
  if (parts.has("seed")) written.set("seed", asLinked(parts.get("seed")));
  written.delete("check");
  return cleanText(parts.get("check") ?? "") === checkOf([...written]);
}

/** The last part of a link, which shows whether all the rest arrived. */
export function checkOf(fields: Fields): string {
  const text = fields
    .map(([name, value]) => `${name.toLowerCase()}=${value}`)
    .join("&");
  return hash(text).toString(36).padStart(CHECK_LENGTH, "0");
}

export function checkPlayTime(steps: number): void {
  if (steps > LIMITS.hours * 3600 * UPDATES_PER_SECOND) {
    throw new UserError(
      `This run is too long for a link: the limit is ${LIMITS.hours} hours of play.`,
    );
  }
}
