import { batch, signal, type Signal } from "@preact/signals";
import type { Code } from "../analysis/files";
import { checksOf } from "../exercises/checks-of";
import { Inspector } from "../playback/inspector";
import type { Playback } from "../playback/playback";
import type { Trace } from "../runtime/sandbox/messages";
import { quoted } from "../store/address/refusal";
import { writeAddress } from "../store/address/write";
import { blankDraft } from "../store/assignment";
import { RunningMark } from "../store/browser/running-mark";
import type { WorkingCopy } from "../store/browser/working-copy";
import { choicesFor, type Opening } from "../store/opening";
import { Checks } from "./checks";
import { Experiment } from "./experiment";
import { Panels, usualPanels } from "./panels";
import { Player } from "./player";
import { Problems } from "./problems";
import type { Scope } from "./scope";
import { SetUp } from "./set-up";
import type { Sharing } from "./sharing";
import { Source } from "./source";
import type { Visit } from "./visits";
import { Watched } from "./watched";

/** How long after the last key an edit is played. */
const TYPING_MS = 400;

/** A game that is open with its tools: its code, its run, and the panels beside it. */
export class OpenGame {
  readonly player: Player;
  readonly problems: Problems;
  readonly panels: Panels;
  readonly setUp: SetUp;
  readonly source: Source;
  readonly checks: Checks | undefined;
  readonly experiment: Experiment;
  /** What the latest run was asked to start with. Playback may not have come to it yet. */
  readonly opening = signal<Opening>({ choices: { rolls: [], settings: {} } });
  /** It crashed its tab last time, so it waits to be run. */
  readonly isHeld = signal(false);
  /** The code as it was when the typing last stopped. */
  readonly settledCode: Signal<Code>;
  /** An edit has been made that the game does not have yet. */
  readonly hasNewEdit = signal(false);
  /** What Open left out, until the user has seen it. */
  readonly leftOut = signal("");

  private readonly watchedCopy: Watched<WorkingCopy>;
  private readonly watchedInspector: Watched<Inspector>;
  private readonly mark: RunningMark;
  private readonly first: Opening;
  private workInAddress: string | undefined;
  private typingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    workingCopy: WorkingCopy,
    { opening, typed }: Visit,
    readonly scope: Scope,
    /** Every link has a seed, whether or not anyone chose it. */
    readonly seedOfLink?: string,
  ) {
    const { host, leaving } = scope;
    this.first = this.opening.value = opening;
    this.workInAddress = workingCopy.work?.id;
    this.watchedCopy = new Watched(workingCopy);
    this.settledCode = signal(workingCopy.code);
    this.player = new Player(workingCopy, scope, () => this.inspect());
    const { playback } = this;
    const inspector = new Inspector(playback, host.studio, () =>
      this.watchedInspector.changed(),
    );
    this.watchedInspector = new Watched(inspector);
    this.mark = new RunningMark(
      () => playback.sandbox.isStuck,
      host.isHidden,
      leaving,
    );

    const checkList = checksOf(workingCopy.exhibit);
    this.panels = new Panels(
      this,
      !!checkList,
      opening.bookmark?.panels ?? usualPanels(workingCopy),
    );
    this.problems = new Problems(this);
    this.setUp = new SetUp(this, typed);
    this.source = new Source(this);
    this.experiment = new Experiment(this);
    this.checks = checkList && new Checks(this, checkList);

    workingCopy.onChange = (hasNewCode) => this.onEdit(hasNewCode);
    scope.onLeave(this.panels.hasSource.subscribe(() => this.inspect()));
    scope.onLeave(() => {
      clearTimeout(this.typingTimer);
      inspector.close();
    });
  }

  get workingCopy(): WorkingCopy {
    return this.watchedCopy.value;
  }

  get playback(): Playback {
    return this.player.playback;
  }

  get inspector(): Inspector {
    return this.watchedInspector.value;
  }

  /** The lines that ran, unless the code that ran is behind what has been typed. */
  get trace(): Trace | undefined {
    const isBehind = this.hasNewEdit.value || this.playback.codeError;
    return isBehind ? undefined : this.inspector.trace;
  }

  /** Where the user has come to. */
  get visit(): Visit {
    const { playback, panels, first } = this;
    const opening = playback.hasStarted
      ? playback.bookmark(panels.open.value)
      : first;
    return { opening, typed: this.setUp.typed.value };
  }

  /** Call once there is a place for the game's frame. */
  begin(): void {
    const { work } = this.workingCopy;
    if (work && this.mark.hasCrashed(work.id, () => this.run()))
      this.isHeld.value = true;
    else this.run();
  }

  /** Opens what the address asked for, unless the game is running already. */
  run(): void {
    if (!this.playback.hasStarted) this.open(this.first);
  }

  /** Starts a new run, and puts its choices in the address. */
  start(opening: Opening, seed?: string): void {
    const { scope } = this;
    if (scope.leaving.aborted) return; // a field reports its change as the view goes
    this.updateAddress(opening);
    scope.problem.value = "";
    scope.notice.say("");
    this.open(opening, seed);
  }

  restart(): void {
    const { opening, hasStarted } = this.playback;
    if (!hasStarted) this.run();
    else if (this.setUp.isWaiting) this.setUp.apply();
    else this.start(opening);
  }

  /** Takes away a question of one's own, or with none, all that was chosen for the run. */
  clearChoices(): void {
    const { playback } = this;
    if (playback.question.trim() !== "") return playback.setQuestion("");
    this.start({ choices: choicesFor(playback.exhibit.card), question: "" });
    this.player.setPaused(false);
  }

  goToDifference(): void {
    this.player.goTo(this.inspector.comparison?.step ?? 0);
  }

  async rename(): Promise<void> {
    const { workingCopy } = this;
    await this.scope.dialogs.ask({
      title: `Rename ${quoted(workingCopy.name)}`,
      field: { label: "Name", value: workingCopy.name },
      actions: { OK: ({ text }) => workingCopy.rename(text) },
    });
  }

  startNewTry(): void {
    this.scope.notice.say(
      `${quoted(this.workingCopy.name)} is still under My work.`,
    );
    this.workingCopy.startNewTry("");
  }

  /** Makes the work a teacher's copy, if it is not one yet. */
  makeAssignment(): void {
    if (!this.workingCopy.draft) this.workingCopy.setDraft(blankDraft());
    this.panels.show(["Assignment"]);
  }

  /** The ways out, as of this moment. They need a parser, so they are loaded when first wanted. */
  async sharing(): Promise<Sharing> {
    const { playback, panels } = this;
    // A question is typed in Set up, but whoever is asked it has no need of that.
    const shown = panels.open.value.filter(
      (it) => it !== "Set up" || !playback.question,
    );
    const place = playback.bookmark(shown);
    return new (await import("./sharing")).Sharing(this, place);
  }

  private open(opening: Opening, seed?: string): void {
    this.markAsRunning();
    batch(() => {
      this.isHeld.value = false;
      this.opening.value = opening;
      this.player.start(opening, seed);
    });
  }

  private inspect(): void {
    const { inspector } = this;
    inspector.wantsTrace = this.panels.hasSource.value;
    inspector.update();
    this.watchedInspector.changed();
  }

  private markAsRunning(): void {
    const { work } = this.workingCopy;
    if (work) this.mark.set(work.id);
  }

  private updateAddress(opening: Opening): void {
    const { exhibit, work, isFromAddress } = this.workingCopy;
    if (isFromAddress) return; // the code is nowhere else, so the address must stay
    this.workInAddress = work?.id;
    this.scope.host.showAddress(
      writeAddress(exhibit, opening, work?.id),
      this.scope.leaving,
    );
  }

  private onEdit(hasNewCode: boolean): void {
    if (this.scope.leaving.aborted) return; // a dialog can outlast the view
    if (this.workingCopy.work?.id !== this.workInAddress)
      this.updateAddress(this.visit.opening);
    if (hasNewCode) {
      clearTimeout(this.typingTimer);
      this.typingTimer = setTimeout(() => this.playEdit(), TYPING_MS);
      this.hasNewEdit.value = true;
    }
    this.watchedCopy.changed();
  }

  private playEdit(): void {
    this.markAsRunning();
    this.playback.changeCode((why) =>
      this.scope.notice.say(`${why}, so a new run has begun.`),
    );
    this.run();
    batch(() => {
      this.settledCode.value = this.workingCopy.code;
      this.hasNewEdit.value = false;
    });
  }
}
