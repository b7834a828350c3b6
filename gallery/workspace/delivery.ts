// Hands the user a file or some text. Each function gives the words that say how it went.
import { UserError } from "../store/user-error";
import { withCommas } from "../store/with-commas";
import type { Scope } from "./scope";

/** The most that Google Classroom's link field takes. */
const CLASSROOM_LIMIT = 2024;

/** It can stand in quotation marks in a command, too. */
export function safeFileName(name: string): string {
  return name.replace(/[\\/:*?"<>|$`]/g, "-");
}

export function download(
  { host }: Scope,
  file: File,
  name = file.name,
): string {
  const fileName = safeFileName(name);
  const ifNot = host.download(file, fileName)
    ? ""
    : " If it is not there, open the gallery in a tab of its own.";
  return `Look for ${fileName} in your downloads.${ifNot}`;
}

export async function copyText(
  { host, dialogs }: Scope,
  text: string,
  what: string,
  whatNext: string,
): Promise<string> {
  if (await host.copy(text)) return `Copied the ${what}. ${whatNext}`;
  void dialogs.ask({
    title: `Copy the ${what} by hand`,
    textToCopy: text,
    actions: {},
  });
  return "";
}

/** A link that is for others says what to send them instead, if it works only here. */
export function copyLink(
  scope: Scope,
  link: string,
  what: string,
  whatNext: string,
  instead?: string,
): Promise<string> {
  if (instead && link.startsWith("file:"))
    whatNext = `This page is a file, so the link opens only on this computer. ${instead}`;
  else if (link.length > CLASSROOM_LIMIT)
    whatNext = `At ${withCommas(link.length)} characters it is too long for Google Classroom's link field, so paste it there as text.`;
  return copyText(scope, link, what, whatNext);
}

/** Throws a UserError if this page has no address that a link could lead to. */
export function linkAddress({ host }: Scope): string {
  if (/^(https?|file):/.test(host.pageAddress())) return host.pageAddress();
  throw new UserError(
    "This page was pasted into another, so it has no address to link to. Open the gallery at an address of its own. Changed code can be kept with Save.",
  );
}
