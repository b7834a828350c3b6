import type { Playback } from "../../playback/playback";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { byId } from "../dom";
import { changeButtons } from "./button-dialog";
import type { Place, Sharing } from "./sharing";

/** The ways out need a parser, so they are loaded at the first click. */
export function addShareMenu(
  workingCopy: WorkingCopy,
  playback: Playback,
  place: () => Place,
): void {
  const actions: Record<string, (sharing: Sharing) => unknown> = {
    "copy-link": (it) => it.send("link"),
    "copy-play": (it) => it.send("play"),
    "hand-in": (it) => it.handIn(),
    save: (it) => it.send("save"),
    download: (it) => it.send("download"),
    "copy-javascript": (it) => it.send("javascript"),
    "make-project": (it) => it.showProjectCommand(),
    "change-buttons": () => changeButtons(workingCopy, playback.keys.buttons),
  };
  for (const [id, act] of Object.entries(actions))
    byId(id).addEventListener("click", async () => {
      const moment = place();
      const { Sharing } = await import("./sharing");
      await act(new Sharing(workingCopy, playback, moment));
    });
}
