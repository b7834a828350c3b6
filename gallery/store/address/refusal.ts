import { withCommas } from "../with-commas.ts";

/** The limits on what an address may hold. Live play itself has none. */
export const LIMITS = {
  rolls: 1000,
  seedLength: 100,
  questionLength: 500,
  hours: 4,
  linkLength: 200_000,
  unpackedBytes: 2_000_000,
  codeLength: 500_000,
  files: 200,
  assets: 1000,
  assetMegabytes: 50,
};

/** Input that cannot be used. Its message is for the user, and names the cause. */
export class Refusal extends Error {}

/** The user's own text in quotation marks, cut to a length that can be read. */
export function quoted(text: string): string {
  const letters = [...text.trim()];
  return `“${letters.slice(0, 40).join("")}${letters.length > 40 ? "…" : ""}”`;
}

export function checkLinkLength(link: string): void {
  if (link.length > LIMITS.linkLength) {
    throw new Refusal(
      `This link is too long: it has ${withCommas(link.length)} characters, and the limit is ${withCommas(LIMITS.linkLength)}.`,
    );
  }
}
