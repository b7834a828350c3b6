// Splits an address into its parts, less what mail and web pages add on the way.
import { isWhole, type Parts } from "./link-format";
import { checkLinkLength } from "../limits";
import { quoted, UserError } from "../user-error";
import { cleanText } from "./typed";

/** What mail and social sites add, to count who follows a link. */
const TRACKING = /[?&](utm_\w+|fbclid|gclid|msclkid|mc_[ce]id)=[^&#]*/gi;
/** A link is written with none of these: its own spaces are "+". */
const WRAPPING = /\s|%(20|09|0A|0D|C2%A0)/gi;

/** Reads an address from "#" on. Names are in lower case. */
export function readParts(hash: string): Parts {
  checkLinkLength(hash);
  // An address that has been through a web page's source has "&amp;" for "&".
  const text = hash.replaceAll("&amp;", "&").replace(TRACKING, "");
  const unwrapped = split(text.replace(WRAPPING, ""));
  return isWhole(unwrapped) ? unwrapped : split(text);
}

/**
 * "?game=" is an easy slip for "#game=". If a page's query has any of these
 * names, gives its address with the query moved behind the "#".
 */
export function withQueryMoved(
  href: string,
  names: string[],
): string | undefined {
  const url = new URL(href);
  const isOurs = [...url.searchParams.keys()].some((name) =>
    names.some((ours) => cleanText(ours) === cleanText(name)),
  );
  if (!isOurs) return undefined;
  url.hash = `${url.hash}&${url.search.slice(1)}`
    .replace(TRACKING, "")
    .replace(/^&/, "");
  url.search = "";
  return url.href;
}

function split(hash: string): Parts {
  const parts: Parts = new Map();
  for (const [typed, value] of new URLSearchParams(hash.replace(/^#/, ""))) {
    const name = cleanText(typed);
    if (name === "" && value === "") continue;
    if (parts.has(name))
      throw new UserError(`The address gives ${quoted(name)} twice.`);
    parts.set(name, value.trim());
  }
  return parts;
}
