import { CodeError, withPlace } from "../../analysis/files";
import { isHomework } from "../../store/kind";
import type { Playback } from "../../playback/playback";
import { namedKey } from "../../store/input";
import type { Bookmark, Opening } from "../../store/opening";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { ask, confirmAction } from "../ask";
import { byId, element } from "../dom";
import { download, downloadSaved, safeFileName } from "../download";
import { capOf } from "../key-caps";
import { changeButtons } from "./button-dialog";
import { copyText } from "./clipboard";
import { copyLink, copyPlayLink } from "./copy-link";
import { handIn } from "./hand-in";
import { notify } from "./notice";

const NO_NAME =
  "It is saved, but with no name. To hand it in, click Share, and then Hand in.";

type Copier = typeof import("../../export/javascript-copy");

/** Each way to send or keep a game. place gives the moment that a link opens at. */
export function addShareMenu(
  workingCopy: WorkingCopy,
  playback: Playback,
  place: () => Opening & { bookmark: Bookmark },
): void {
  const { exhibit } = workingCopy;

  function onClick(id: string, use: (copier: Copier) => unknown): void {
    byId(id).addEventListener("click", async () => {
      const copier = await import("../../export/javascript-copy");
      try {
        await use(copier);
      } catch (error) {
        if (!(error instanceof CodeError)) throw error;
        notify(
          `This game cannot be made into one script. ${withPlace(error.place, error.message)}`,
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

  onClick("copy-javascript", async ({ javascriptCopy }) => {
    const { files, sketchPath, order, assets } = workingCopy.code;
    const javascript = javascriptCopy(files, sketchPath, order);
    if (!(await isWanted("Copy anyway"))) return;
    const whatNext = `Paste it over all of sketch.js at editor.p5js.org.${assets ? " Upload the game's files there too, under the same names." : ""}`;
    await copyText(javascript, "JavaScript", whatNext);
  });
  onClick("download", async ({ downloadScript }) => {
    const [{ downloadPage }, { default: extras }] = await Promise.all([
      import("../../export/download-page"),
      import("virtual:standalone"),
    ]);
    const { name, code, isChanged, student } = workingCopy;
    const assignment =
      exhibit.kind === "student" ? exhibit.assignment : undefined;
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
    );
  });

  const actions = {
    "copy-link": () => copyLink(workingCopy, place()),
    "copy-play": () => copyPlayLink(workingCopy, playback.opening.choices),
    "hand-in": () => handIn(workingCopy),
    save: () => save(workingCopy),
    "make-project": () => showProjectCommand(workingCopy),
    "change-buttons": () => changeButtons(workingCopy, playback.keys.buttons),
  };
  for (const [id, act] of Object.entries(actions))
    byId(id).addEventListener("click", act);
}

function save(workingCopy: WorkingCopy): void {
  const { saved } = workingCopy;
  const { name, student, draft } = workingCopy;
  const whose = student ? `${student} - ` : "";
  downloadSaved(draft ? `${name} (with the solution)` : whose + name, saved);
  workingCopy.markAsInFile();
  if (isHomework(saved) && !student) notify(NO_NAME);
}

function showProjectCommand({ name, exhibit, isChanged }: WorkingCopy): void {
  const isFromFile = isChanged && exhibit.kind !== "exercise";
  const from = isFromFile
    ? `"${safeFileName(name)}.arcade.json"`
    : exhibit.name;
  const words = isFromFile
    ? "Save your work first, and run this where the file is."
    : "This makes a project in TypeScript, with its tests. Add --exercise to write the rules yourself.";
  void ask(
    "Make a project, with Node",
    {},
    element(
      "p",
      {},
      `${words} The README of Sketch Arcade says how to install the command.`,
    ),
    element(
      "code",
      { class: "command", translate: "no" },
      `sketch-arcade new "My Game" --from ${from}`,
    ),
  );
}
