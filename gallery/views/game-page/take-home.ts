import { downloadPage } from "../../compile/copy/download-page";
import { CodeError } from "../../compile/files";
import type { WorkingCopy } from "../../work/working-copy";
import { byId } from "../dom";
import { download } from "../download";
import { copyText } from "./clipboard";
import { notify } from "./notice";

/** The section under the game: its JavaScript, its file and its project. */
export function addTakeHome(workingCopy: WorkingCopy): void {
  const { exhibit } = workingCopy;

  /** Each button has a place under it for its notice. */
  function onClick(
    id: string,
    use: (javascript: string, noticePlace: string) => unknown,
  ): void {
    const noticePlace = `${id}-notice`;
    byId(id).addEventListener("click", async () => {
      const { javascriptCopy } =
        await import("../../compile/copy/javascript-copy");
      try {
        const { files, sketchPath } = workingCopy.code;
        use(javascriptCopy(files, sketchPath), noticePlace);
      } catch (error) {
        if (!(error instanceof CodeError)) throw error;
        const { path, line } = error.place;
        notify(
          `This game cannot be made into one script. ${path}, line ${line}: ${error.message}`,
          noticePlace,
        );
      }
    });
  }

  onClick("copy-javascript", (javascript, noticePlace) =>
    copyText(
      javascript,
      "JavaScript",
      "Paste it over all of sketch.js in the p5.js web editor.",
      noticePlace,
    ),
  );
  onClick("download", (javascript, noticePlace) => {
    const { name, isChanged } = workingCopy;
    const page = downloadPage(name, javascript, {
      script: byId("p5-library").textContent,
      licence: byId("p5-licence").textContent,
    });
    download(
      isChanged ? name : exhibit.name,
      "html",
      "text/html",
      page,
      noticePlace,
    );
  });

  byId("new-command").textContent =
    `sketch-arcade new "My Game" --from ${exhibit.name}`;
  byId("to-take-home").addEventListener("click", () => {
    byId("take-home").scrollIntoView();
    byId("copy-javascript").focus();
  });
}
