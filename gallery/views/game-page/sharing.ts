// Each way to send or keep a game. They all go through send, and so through the gate.
import extras from "virtual:standalone";
import { CodeError, withPlace } from "../../analysis/files";
import { downloadFile, savedFile, savedName } from "../../export/files";
import { checkWayOut, lostFiles, type Way } from "../../export/gate";
import { javascriptCopy } from "../../export/javascript-copy";
import type { Playback } from "../../playback/playback";
import { Refusal } from "../../store/address/refusal";
import { writeLink, writePlayLink } from "../../store/address/write";
import type { WorkingCopy } from "../../store/browser/working-copy";
import type { Bookmark, Opening } from "../../store/opening";
import { LONGEST_NAME } from "../../store/saved-sketch";
import { ask, askToChoose, confirmAction } from "../ask";
import { byId, element } from "../dom";
import { download, safeFileName } from "../download";
import { capOf } from "../key-caps";
import { claimWork } from "./claim-work";
import { copyLink, copyText, linkAddress } from "./clipboard";
import { notify, showProblem } from "./notice";

/** The moment that a link opens at. */
export type Place = Opening & { bookmark: Bookmark };
type ShareWay = Exclude<Way, "handout">;

const HAND_IN_WAYS = {
  Save: "hand-in",
  "Copy link": "link",
  Download: "download",
} as const;

export class Sharing {
  /** Each has its verb, and gives the words that say how it went. */
  private readonly ways: Record<
    ShareWay,
    [string, () => string | Promise<string>]
  > = {
    save: ["Save", () => this.save()],
    "hand-in": ["Save", () => this.save()],
    link: ["Copy", () => this.copyLink()],
    play: ["Copy", () => this.copyPlayLink()],
    download: ["Download", () => this.download()],
    javascript: ["Copy", () => this.copyJavaScript()],
  };

  constructor(
    private readonly workingCopy: WorkingCopy,
    private readonly playback: Playback,
    private readonly place: Place,
  ) {}

  async send(way: ShareWay): Promise<void> {
    const [verb, write] = this.ways[way];
    try {
      showProblem("");
      const { warnings, notes } = checkWayOut(this.workingCopy.saved, way);
      if (way === "download" || way === "javascript")
        for (const clash of this.playback.timeline.moment?.clashes ?? [])
          warnings.push(withPlace(clash, clash.message));
      const title = `Before you ${verb.toLowerCase()} it`;
      if (
        warnings.length === 0 ||
        (await confirmAction(title, `${verb} anyway`, warnings))
      )
        notify([await write(), ...notes].join(" ").trim());
    } catch (error) {
      if (error instanceof Refusal) return showProblem(error.message);
      if (!(error instanceof CodeError)) throw error;
      showProblem(
        `This game cannot be made into one script. ${withPlace(error.place, error.message)}`,
      );
    }
  }

  /** Puts the student's name on the work, and then sends it in the way that they choose. */
  async handIn(): Promise<void> {
    const name = element("input", {
      type: "text",
      value: this.workingCopy.student,
      maxlength: String(LONGEST_NAME),
      autocomplete: "name",
    });
    const actions = Object.entries(HAND_IN_WAYS).map(([verb, way]) => [
      verb,
      (): ShareWay => {
        if (name.value.trim() !== "") return way;
        throw new Refusal(
          "Type your name, so that your teacher knows whose this is.",
        );
      },
    ]);
    const way = await ask<ShareWay>(
      "Hand in",
      Object.fromEntries(actions),
      element("label", { class: "field" }, "Your name", name),
      element(
        "p",
        {},
        "Click Save, and give your teacher that file, unless they asked for a link or a Download. Each has your name and your code in it.",
      ),
    );
    if (way && (await claimWork(this.workingCopy, name.value)))
      await this.send(way);
  }

  showProjectCommand(): void {
    const { saved, exhibit, isChanged, work } = this.workingCopy;
    const isFromFile = exhibit.kind === "exercise" ? !!work : isChanged;
    const from = isFromFile
      ? `"${safeFileName(savedName(saved))}"`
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

  private save(): string {
    const { saved } = this.workingCopy;
    if (lostFiles(saved.code).length === 0) this.workingCopy.markAsInFile();
    return download(savedFile(saved));
  }

  private download(): string {
    const { saved, changed, exhibit } = this.workingCopy;
    const buttons = this.playback.keys.buttons.map(({ key, label }) => ({
      key,
      label: label || capOf(key),
    }));
    const file = downloadFile(saved, buttons, {
      p5: byId("p5-library").textContent,
      licence: byId("p5-licence").textContent,
      extras,
    });
    return download(file, changed ? file.name : `${exhibit.name}.html`);
  }

  private copyJavaScript(): Promise<string> {
    const { files, sketchPath, order, assets } = this.workingCopy.code;
    const upload = assets
      ? " Upload the game's files there too, under the same names."
      : "";
    return copyText(
      javascriptCopy(files, sketchPath, order),
      "JavaScript",
      `Paste it over all of sketch.js at editor.p5js.org.${upload}`,
    );
  }

  private async copyLink(): Promise<string> {
    const { exhibit, changed } = this.workingCopy;
    const page = linkAddress();
    try {
      const link = writeLink(page, exhibit, this.place, changed);
      return copyLink(
        link,
        changed ? "link, with your code" : "link",
        "It opens paused at this moment.",
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (changed?.code.assets) return this.offerDownload(error);
      const orSave = changed
        ? " If it is the code that is long, Save it as a file."
        : "";
      throw new Refusal(
        `${error.message} Restart, or go back and play on from an earlier moment.${orSave}`,
      );
    }
  }

  private async copyPlayLink(): Promise<string> {
    const { exhibit, changed } = this.workingCopy;
    const page = linkAddress();
    try {
      const link = writePlayLink(page, exhibit, this.place.choices, changed);
      return copyLink(
        link,
        "link to play",
        "It opens a fresh run, with only the game.",
        "Send a friend the Download.",
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.offerDownload(error);
    }
  }

  private offerDownload({ message }: Refusal): string {
    void askToChoose(
      "This game's files do not fit in a link",
      `${message} The Download is one file with everything in it. You can send it, or put it on any web site.`,
      { Download: () => void this.send("download") },
    );
    return "";
  }
}
