import type { Place } from "../../analysis/files";
import { checksOf } from "../../exercises/checks-of";
import { blankDraft } from "../../store/assignment";
import { byId, element, moveTo } from "../dom";
import type { SourcePanel } from "../editor/source-panel";
import type { Edits } from "../game-page/edits";
import type { Layout } from "../game-page/layout";
import type { TypedChoices } from "../game-page/typed-choices";
import { checksPanel } from "./checks";
import { whenLoaded, type Panel, type StartRun } from "./panel";
import { picturePanel } from "./picture";
import { rulesPanel } from "./rules";
import { setUpPanel } from "./set-up";
import { Tabs } from "./tabs";
import { taskSection } from "./task";
import { variablesPanel } from "./variables";

const SOURCE = "Source";
const RULES = "Rules";
const ASSIGNMENT = "Assignment";

/** The panels beside the game: Source, and one of the others. Each is built when first asked for. */
export class Panels {
  /** The names of the panels that are open. */
  open: string[] = [];
  private readonly side = byId("panel");
  private readonly sourceHost = byId("source-panel");
  private readonly tabs = new Tabs((name) => this.toggle(name));
  private readonly task: HTMLElement | undefined;
  /** Where the task goes, in Checks, when there is no room for it under the game. */
  private readonly taskPlace = element("div", { class: "place" });
  private readonly builders: Record<string, () => Panel>;
  private readonly built = new Map<string, Panel>();
  /** How far each of the others was scrolled, when it was last on show. */
  private readonly places = new Map<Element | null, number>();
  private source: Promise<SourcePanel | undefined> | undefined;

  constructor(
    private readonly edits: Edits,
    typed: TypedChoices,
    private readonly layout: Layout,
    start: StartRun,
    private readonly signal: AbortSignal,
  ) {
    const { playback, inspector } = edits;
    this.builders = {
      [RULES]: () => rulesPanel(playback.exhibit),
      Variables: () => variablesPanel(playback, inspector),
      "Set up": () => setUpPanel(playback, typed, start),
      Picture: () => picturePanel(playback),
      [ASSIGNMENT]: () =>
        whenLoaded(async () => {
          const { assignmentPanel } =
            await import("../assignment/assignment-panel");
          return signal.aborted
            ? undefined
            : assignmentPanel(edits, start, signal);
        }),
    };
    const { rules, overlay, plot, experiment } = playback.exhibit.card;
    const checks = checksOf(playback.exhibit);
    const { tabs, side } = this;
    if (rules) tabs.add(RULES, side, !!checks);
    tabs.add(SOURCE, this.sourceHost);
    if (checks) {
      this.task = taskSection(checks.task);
      this.builders.Checks = () =>
        checksPanel(
          checks,
          this.taskPlace,
          edits,
          start,
          (place, toEdit) => this.showLine(place, toEdit),
          signal,
        );
      tabs.add("Checks", side);
    }
    tabs.add("Variables", side);
    tabs.add("Set up", side, !!checks);
    if (!checks && (overlay ?? plot ?? experiment))
      tabs.add("Picture", side, true);
    if (edits.workingCopy.draft) tabs.add(ASSIGNMENT, side);
    layout.onResize = () => this.arrange();
  }

  /** Makes the open work a teacher's copy, if it is not one yet. */
  makeAssignment(): void {
    const { workingCopy } = this.edits;
    if (!workingCopy.draft) workingCopy.setDraft(blankDraft());
    if (!this.tabs.has(ASSIGNMENT)) this.tabs.add(ASSIGNMENT, this.side);
    this.show([ASSIGNMENT]);
    this.side.focus();
  }

  refresh(): void {
    if (this.tabs.has(ASSIGNMENT) && !this.edits.workingCopy.draft) {
      this.tabs.remove(ASSIGNMENT);
      this.show([SOURCE]);
      byId("stage").focus(); // the button that did it has gone
    }
    for (const name of this.open) this.built.get(name)?.refresh?.();
  }

  /** Opens these panels, and closes the rest. Of those that share a place, the last wins. */
  show(names: string[]): void {
    const beside = names.findLast(
      (name) => name !== SOURCE && this.tabs.has(name),
    );
    const hasSource = names.includes(SOURCE);
    this.open = [...(hasSource ? [SOURCE] : []), ...(beside ? [beside] : [])];
    this.places.set(this.side.firstElementChild, this.side.scrollTop);
    byId("workspace").dataset.panels = this.open.join(" ");
    this.layout.setPanels(this.hasTools, hasSource);
    this.arrange();

    this.sourceHost.hidden = !hasSource;
    this.side.hidden = !beside;
    if (hasSource) void this.loadSource();
    if (beside) this.showBeside(beside);
    else this.side.replaceChildren();
    this.edits.inspector.wantsTrace = hasSource;
    this.edits.inspector.update();
    this.refresh();
    this.side.scrollTop = this.places.get(this.side.firstElementChild) ?? 0;
  }

  /** To edit a line, Source is opened and takes the keys. Else they stay with the game. */
  async showLine(place: Place | undefined, toEdit = true): Promise<void> {
    if (!place) return;
    if (!toEdit) return (await this.source)?.point(place.path, place.line);
    this.show([...this.open, SOURCE]);
    (await this.loadSource())?.edit(place.path, place.line);
    this.sourceHost.scrollIntoView({ block: "nearest" });
  }

  async showFile(path: string | undefined): Promise<void> {
    if (!path || this.signal.aborted) return;
    this.show([...this.open, SOURCE]);
    (await this.loadSource())?.point(path);
  }

  private showBeside(name: string): void {
    const panel = this.built.get(name) ?? this.builders[name]();
    this.built.set(name, panel);
    this.side.setAttribute("aria-label", `${name} panel`);
    if (!panel.root.isConnected) this.side.replaceChildren(panel.root);
  }

  private loadSource(): Promise<SourcePanel | undefined> {
    return (this.source ??= this.buildSource());
  }

  /** The editor is large, so none of it is run until it is wanted. */
  private async buildSource(): Promise<SourcePanel | undefined> {
    const { SourcePanel } = await import("../editor/source-panel");
    if (this.signal.aborted) return undefined;
    const panel = new SourcePanel(this.edits);
    this.built.set(SOURCE, panel);
    this.sourceHost.append(panel.root);
    panel.refresh();
    return panel;
  }

  private toggle(name: string): void {
    const others = this.open.filter((other) => other !== name);
    this.show(this.open.includes(name) ? others : [...others, name]);
    // There may be room for only one.
    (name === SOURCE ? this.sourceHost : this.side).scrollIntoView({
      block: "nearest",
    });
  }

  /** Whether a panel is open that someone who only plays has no use for. */
  private get hasTools(): boolean {
    return this.open.some((name) => name !== RULES);
  }

  private arrange(): void {
    const { isFolded, isUpright } = this.layout;
    this.tabs.show(this.open, isFolded && !this.hasTools ? RULES : undefined);
    const isGameNarrow = this.open.length === 2 && !isFolded && !isUpright;
    if (!this.task || this.task.hidden) return;
    moveTo(isGameNarrow ? byId("game") : this.taskPlace, this.task);
    byId("game").classList.toggle("has-task", isGameNarrow);
  }
}
