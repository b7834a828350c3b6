import { element } from "./dom";
import { notify } from "./game-page/notice";

/** It can stand in quotation marks in a command, too. */
export function safeFileName(name: string): string {
  return name.replace(/[\\/:*?"<>|$`]/g, "-");
}

/** Hands the browser a file to keep. */
export function download(
  name: string,
  ending: string,
  type: string,
  text: string,
  noticePlace?: string,
): void {
  const fileName = `${safeFileName(name)}.${ending}`;
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: fileName }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // A page that embeds the gallery can forbid downloads, and we are not told.
  const ifNot =
    window.top === window
      ? ""
      : " If it is not there, open the gallery in a tab of its own.";
  notify(`Look for ${fileName} in your downloads.${ifNot}`, noticePlace);
}
