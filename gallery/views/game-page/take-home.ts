import extras from "virtual:standalone";
import { downloadPage } from "../../compile/copy/download-page";
import { CodeError, withPlace } from "../../compile/files";
import type { Playback } from "../../playback/playback";
import { namedKey } from "../../recording/input";
import type { WorkingCopy } from "../../work/working-copy";
import { confirmAction } from "../ask";
import { byId } from "../dom";
import { download } from "../download";
import { capOf } from "../key-caps";
import { changeButtons } from "./button-dialog";
import { copyText } from "./clipboard";
import { copyPlayLink } from "./copy-link";
import { notify } from "./notice";

type Copier = typeof import("../../compile/copy/javascript-copy");

/** The section under the game: its link to play, its JavaScript, its file and its project. */
export function addTakeHome(
  workingCopy: WorkingCopy,
  playback: Playback,
): void {
  const { exhibit } = workingCopy;

  /** Each button has a place under it for its notice. */
  function onClick(
    id: string,
    use: (copier: Copier, noticePlace: string) => unknown,
  ): void {
    const noticePlace = `${id}-notice`;
    byId(id).addEventListener("click", async () => {
      const copier = await import("../../compile/copy/javascript-copy");
      try {
        await use(copier, noticePlace);
      } catch (error) {
        if (!(error instanceof CodeError)) throw error;
        notify(
          `This game cannot be made into one script. ${withPlace(error.place, error.message)}`,
          noticePlace,
        );
      }
    });
  }

  /** What works only in the gallery is named before it is sent. */
  async function isWanted(verb: string): Promise<boolean> {
    const clashes = playback.timeline.moment?.clashes ?? [];
    const lines = clashes.map((it) => withPlace(it, it.message));
    return (
      lines.length === 0 ||
      confirmAction("This may not run outside the gallery", verb, lines)
    );
  }

  onClick("copy-javascript", async ({ javascriptCopy }, noticePlace) => {
    const { files, sketchPath, order, assets } = workingCopy.code;
    const javascript = javascriptCopy(files, sketchPath, order);
    if (!(await isWanted("Copy anyway"))) return;
    const whatNext = `Paste it over all of sketch.js in the p5.js web editor.${assets ? " Upload the game's files there too, under the same names." : ""}`;
    await copyText(javascript, "JavaScript", whatNext, noticePlace);
  });
  onClick("download", async ({ downloadScript }, noticePlace) => {
    const { name, code, isChanged, student } = workingCopy;
    const { assignment } = exhibit;
    const buttons = playback.keys.buttons.map(({ key, label }) => ({
      ...namedKey(key),
      label: label || capOf(key),
    }));
    const page = downloadPage(
      {
        title: name,
        javascript: downloadScript(code),
        assets: code.assets,
        buttons,
        areChosen: !!code.buttons,
        meta: {
          author: student,
          assignment: assignment && `${assignment.id} ${assignment.version}`,
        },
      },
      {
        p5: byId("p5-library").textContent,
        licence: byId("p5-licence").textContent,
        extras,
      },
    );
    if (!(await isWanted("Download anyway"))) return;
    download(
      (student && `${student} - `) + (isChanged ? name : exhibit.name),
      "html",
      "text/html",
      page,
      noticePlace,
    );
  });

  byId("copy-play").addEventListener("click", () =>
    copyPlayLink(workingCopy, playback.opening.choices),
  );
  byId("change-buttons").addEventListener("click", () =>
    changeButtons(workingCopy, playback.keys.buttons),
  );
  byId("to-take-home").addEventListener("click", () => {
    byId("take-home").scrollIntoView();
    byId("copy-javascript").focus();
  });
}
