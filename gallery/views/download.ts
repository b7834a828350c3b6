import { toRecord, type SavedSketch } from "../store/saved-sketch";
import { element } from "./dom";
import { notify } from "./game-page/notice";

/** It can stand in quotation marks in a command, too. */
export function safeFileName(name: string): string {
  return name.replace(/[\\/:*?"<>|$`]/g, "-");
}

/** The file that Save writes, and Open reads. */
export function downloadSaved(
  name: string,
  sketch: SavedSketch,
  noticePlace?: string,
): void {
  const text = `${JSON.stringify(toRecord(sketch), null, 2)}\n`;
  download(name, "arcade.json", "application/json", text, noticePlace);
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
