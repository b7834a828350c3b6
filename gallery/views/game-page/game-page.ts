import { Controls } from "../../input/controls";
import { listenToKeyboard, returnFocusTo } from "../../input/keyboard";
import { listenToSecondFinger } from "../../input/touch";
import { Inspector } from "../../playback/inspector";
import { Playback } from "../../playback/playback";
import { writeAddress } from "../../store/address/write";
import { isHomework } from "../../store/kind";
import { choicesFor, type Opening } from "../../store/opening";
import type { Detail } from "../../runtime/sandbox/messages";
import { RunningMark } from "../../store/browser/running-mark";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { byId, showTemplate } from "../dom";
import { onFilesDropped, onFilesPasted } from "../file-input";
import { framesIn } from "../frame";
import { showGameTemplate } from "../frame-element";
import { Panels } from "../panels/panels";
import type { Visit } from "../visits";
import { showInAddressBar } from "./address-bar";
import { showChoices } from "./choices";
import { Edits } from "./edits";
import { KeyButtons } from "./key-buttons";
import { Layout } from "./layout";
import { showLeftOut } from "./left-out";
import { addMoreMenu } from "./more-menu";
import { notify, showProblem } from "./notice";
import { addPresenting } from "./present";
import { addShareMenu } from "./share-menu";
import { Stage } from "./stage";
import { TimeBar } from "./time-bar";
import { TypedChoices } from "./typed-choices";
import { WorkBar } from "./work-bar";

/** Shows one game with its controls, until the signal is aborted. */
export class GamePage {
  private readonly first: Opening;
  private readonly layout: Layout;
  private readonly playback: Playback;
  private readonly edits: Edits;
  private readonly typed: TypedChoices;
  private readonly stage: Stage;
  private readonly timeBar: TimeBar;
  private readonly workBar: WorkBar;
  private readonly keyButtons: KeyButtons;
  private readonly panels: Panels;
  private shownDetail: Detail | undefined;
  private workInAddress: string | undefined;

  constructor(
    private readonly workingCopy: WorkingCopy,
    { opening: first, typed }: Visit,
    private readonly seedOfLink: string | undefined,
    private readonly signal: AbortSignal,
  ) {
    showGameTemplate("game-page");
    showTemplate("game-menus", "menus");
    const { exhibit, work } = workingCopy;
    const refresh = (): void => this.refresh();
    const playback = new Playback(
      workingCopy,
      framesIn(byId("screen")),
      (isFrame) => this.onPlayback(isFrame),
    );
    const inspector = new Inspector(
      playback,
      framesIn(byId("studio")),
      refresh,
    );
    const mark = new RunningMark(
      () => playback.sandbox.isStuck,
      () => document.hidden,
      signal,
    );
    const controls = new Controls(
      (input, isQuiet) => playback.receive(input, isQuiet),
      () => playback.keys.listed,
    );
    signal.addEventListener("abort", () => {
      playback.close();
      inspector.close();
    });

    this.first = first;
    this.playback = playback;
    this.layout = new Layout(signal);
    this.typed = new TypedChoices(exhibit.card, typed);
    this.edits = new Edits(
      workingCopy,
      playback,
      inspector,
      mark,
      refresh,
      signal,
    );
    this.stage = new Stage(playback, controls, signal);
    this.timeBar = new TimeBar(playback, controls);
    this.workBar = new WorkBar(this.edits);
    this.keyButtons = new KeyButtons(byId("keys"), controls, playback);
    this.panels = new Panels(
      this.edits,
      this.typed,
      this.layout,
      (opening, seed) => this.start(opening, seed),
      signal,
    );
    this.workInAddress = work?.id;
    workingCopy.onChange = (hasNewCode) => this.onEdit(hasNewCode);
    addShareMenu(workingCopy, playback, () =>
      playback.bookmark(this.panelsToShare),
    );
    addMoreMenu(workingCopy);
    showLeftOut(work?.id);
    this.listen(controls);

    this.panels.show(first.bookmark?.panels ?? usualPanels(workingCopy));
    this.stage.root.focus({ preventScroll: true });
    if (work && mark.hasCrashed(work.id, () => this.run()))
      byId("held").hidden = false;
    else this.run();
    this.refresh();
  }

  get visit(): Visit {
    return { opening: this.place, typed: this.typed.texts };
  }

  /** Where the user has come to. */
  private get place(): Opening {
    return this.playback.hasStarted
      ? this.playback.bookmark(this.panels.open)
      : this.first;
  }

  /** A question is typed in Set up, but whoever is asked it has no need of that. */
  private get panelsToShare(): string[] {
    const hidden = this.playback.question ? "Set up" : "";
    return this.panels.open.filter((name) => name !== hidden);
  }

  private listen(controls: Controls): void {
    const { playback, stage, timeBar, signal, workingCopy } = this;
    const actions: Record<string, () => void> = {
      run: () => {
        this.run();
        stage.root.focus();
      },
      "make-assignment": () => this.panels.makeAssignment(),
      restart: () => this.restart(),
      share: () => this.pauseIfCovered(),
      more: () => this.pauseIfCovered(),
      "to-failure": () =>
        void this.panels.showLine(this.edits.problems.headline?.place),
      "clear-choices": () => this.clear(),
    };
    for (const [id, act] of Object.entries(actions))
      byId(id).addEventListener("click", act);

    /** Esc goes back to the game. From a sketch that has every key, it goes out. */
    function onEscape(): boolean {
      const from = document.activeElement;
      const leaves = playback.keys.hasEveryKey && from === stage.root;
      (leaves ? byId("pause") : stage.root).focus();
      return leaves || from instanceof HTMLInputElement;
    }
    const shortcuts = [
      ...timeBar.shortcuts,
      ...addPresenting(onEscape, signal),
    ];
    listenToKeyboard(stage.root, playback.keys, controls, shortcuts, signal);
    listenToSecondFinger(signal);
    const add = async (files: File[]): Promise<void> => {
      const { addFiles } = await import("../editor/add-files");
      await this.panels.showFile(await addFiles(workingCopy, files));
    };
    onFilesDropped(add, signal);
    onFilesPasted(add, signal);
    returnFocusTo(stage.root, signal);
  }

  /** Opens what the address asked for, unless the game is running already. */
  private run(): void {
    if (!this.playback.hasStarted) this.open(this.first);
  }

  private restart(): void {
    const { opening, hasStarted } = this.playback;
    if (!hasStarted) return this.run();
    if (!this.typed.isWaiting) return this.start(opening);
    const choices = this.typed.take(opening.choices);
    if (choices) this.start({ choices });
  }

  /** Takes away a question of one's own, or with none, all that was chosen for the run. */
  private clear(): void {
    const { playback } = this;
    if (playback.question.trim() !== "") {
      playback.setQuestion("");
    } else {
      this.start({ choices: choicesFor(playback.exhibit.card), question: "" });
      this.timeBar.setPaused(false);
    }
    this.stage.root.focus();
  }

  /** With little room, a menu opens over the game and its keys. */
  private pauseIfCovered(): void {
    if (this.layout.isFolded && this.playback.isMoving)
      this.timeBar.setPaused(true);
  }

  /** Starts a new run, and puts its choices in the address. */
  private start(opening: Opening, seed?: string): void {
    if (this.signal.aborted) return; // a field reports its change as the view goes
    this.updateAddress(opening);
    showProblem("");
    notify("");
    this.open(opening, seed);
  }

  private open(opening: Opening, seed?: string): void {
    byId("held").hidden = true;
    this.edits.markRunning();
    this.playback.start(opening, seed);
    this.refresh(); // the keys and the banner take room from the first frame
    this.stage.measure();
  }

  private updateAddress(opening: Opening): void {
    const { exhibit, work, isFromAddress } = this.workingCopy;
    // The code is nowhere else, so the address must stay.
    if (isFromAddress) return;
    this.workInAddress = work?.id;
    showInAddressBar(writeAddress(exhibit, opening, work?.id), this.signal);
  }

  private onEdit(hasNewCode: boolean): void {
    if (this.signal.aborted) return; // a dialog can outlast the view
    if (this.workingCopy.work?.id !== this.workInAddress)
      this.updateAddress(this.place);
    if (hasNewCode) this.edits.schedule(() => this.run());
    // Not at once, because the editor cannot be changed while it reports a change.
    queueMicrotask(() => this.refresh());
  }

  /** In play, most frames come without detail, and change only the status. */
  private onPlayback(isFrame: boolean): void {
    if (!isFrame || this.playback.detail !== this.shownDetail) {
      this.shownDetail = this.playback.detail;
      this.edits.inspector.update();
      this.refresh();
    }
    this.stage.follow(isFrame);
  }

  private refresh(): void {
    if (this.signal.aborted) return;
    this.panels.refresh(); // first, because it measures the page
    showChoices(this.playback, this.seedOfLink);
    this.stage.refresh(this.edits.problems.headline);
    this.timeBar.refresh();
    this.workBar.refresh();
    this.keyButtons.refresh();
  }
}

function usualPanels({ exhibit, work, draft }: WorkingCopy): string[] {
  if (draft) return ["Assignment"];
  if (isHomework(exhibit)) return ["Source", "Checks"];
  return work || exhibit.kind === "own" ? ["Source"] : [];
}
