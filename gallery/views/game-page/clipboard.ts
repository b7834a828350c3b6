import { Refusal } from "../../store/address/refusal";
import { withCommas } from "../../store/with-commas";
import { byId } from "../dom";
import { pageAddress } from "./address-bar";

/** The most that Google Classroom's link field takes. */
const CLASSROOM_LIMIT = 2024;

/** Gives the words that say it was copied. Where the clipboard is refused, it is shown to copy by hand. */
export async function copyText(
  text: string,
  what: string,
  whatNext: string,
): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `Copied the ${what}. ${whatNext}`;
  } catch {
    const dialog = byId<HTMLDialogElement>("by-hand");
    const field = byId<HTMLTextAreaElement>("by-hand-text");
    byId("by-hand-title").textContent = `Copy the ${what} by hand`;
    byId("by-hand-close").onclick = () => dialog.close();
    field.value = text;
    dialog.showModal();
    field.select();
    return "";
  }
}

/** Throws a Refusal if this page has no address that a link could lead to. */
export function linkAddress(): string {
  if (/^(https?|file):/.test(pageAddress())) return pageAddress();
  throw new Refusal(
    "This page was pasted into another, so it has no address to link to. Open the gallery at an address of its own. Changed code can be kept with Save.",
  );
}

/** A link that is for others says what to send them, if it works only here. */
export function copyLink(
  link: string,
  what: string,
  whatNext: string,
  instead?: string,
): Promise<string> {
  if (instead && link.startsWith("file:"))
    whatNext = `This page is a file, so the link opens only on this computer. ${instead}`;
  else if (link.length > CLASSROOM_LIMIT)
    whatNext = `At ${withCommas(link.length)} characters it is too long for Google Classroom's link field, so paste it there as text.`;
  return copyText(link, what, whatNext);
}
