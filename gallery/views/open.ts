// Open, and a drop on the front page. One work is opened. Several are all kept in My work.
import type { Files } from "../analysis/files";
import { Refusal } from "../store/address/refusal";
import type { SavedSketch } from "../store/saved-sketch";
import { byId } from "./dom";
import { onFilesChosen, onFilesDropped } from "./file-input";
import { pageAddress } from "./game-page/address-bar";
import { noteLeftOut, shortList } from "./game-page/left-out";
import { showProblem } from "./game-page/notice";

/** Puts a work in My work. */
type Keep = (sketch: SavedSketch) => { id: string; address: string };

export function listenToOpen(
  keep: Keep,
  galleryFiles: Files,
  signal: AbortSignal,
): void {
  function say(message: string): void {
    if (signal.aborted) return;
    showProblem(message);
    byId("problem").scrollIntoView({ block: "nearest" });
  }

  async function open(files: File[]): Promise<void> {
    const { readFiles, whyNotOpened } =
      await import("../store/open/open-files");
    try {
      const findings = await readFiles(files, galleryFiles);
      const works = findings.filter((it) => it.kind === "work");
      const lines = findings.flatMap(whyNotOpened);
      const addresses = works.map(({ sketch, leftOut }) => {
        const { id, address } = keep(sketch);
        noteLeftOut(id, leftOut, works.length === 1 ? lines : []);
        return address;
      });
      if (works.length === 1)
        return location.assign(pageAddress() + addresses[0]);
      const names = shortList(
        works.map(({ sketch }) => sketch.name),
        ", ",
      );
      if (works.length > 1)
        lines.unshift(
          `There were ${works.length} works, and each is now in My work: ${names}.`,
        );
      say(shortList(lines, " ") || "There are no files in that.");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  }
  for (const id of ["open", "open-folder"]) onFilesChosen(byId(id), open);
  onFilesDropped(open, signal);
}
