import { element } from "./dom";

/** It can stand in quotation marks in a command, too. */
export function safeFileName(name: string): string {
  return name.replace(/[\\/:*?"<>|$`]/g, "-");
}

/** Hands the browser a file to keep, and gives the words that say so. */
export function download(file: File, name = file.name): string {
  const fileName = safeFileName(name);
  const href = URL.createObjectURL(file);
  element("a", { href, download: fileName }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // A page that embeds the gallery can forbid downloads, and we are not told.
  const ifNot =
    window.top === window
      ? ""
      : " If it is not there, open the gallery in a tab of its own.";
  return `Look for ${fileName} in your downloads.${ifNot}`;
}
