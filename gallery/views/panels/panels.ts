import type { Place } from "../../compile/files";
import { checksOf } from "../../exercises/checks-of";
import { blankDraft } from "../../recording/assignment";
import { button, byId } from "../dom";
import { loadEditor } from "../editor/load-editor";
import type { SourcePanel } from "../editor/source-panel";
import type { Edits } from "../game-page/edits";
import type { Layout } from "../game-page/layout";
import { showProblem } from "../game-page/notice";
import type { TypedChoices } from "../game-page/typed-choices";
import { checksPanel } from "./checks";
import { whenLoaded, type Panel, type StartRun } from "./panel";
import { picturePanel } from "./picture";
import { rulesPanel } from "./rules";
import { setUpPanel } from "./set-up";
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
  private readonly buttons = new Map<string, HTMLElement>();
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
    if (playback.exhibit.card.rules) this.addButton(RULES);
    const checks = checksOf(playback.exhibit);
    if (checks) {
      this.builders.Checks = () =>
        checksPanel(
          checks,
          edits,
          start,
          (place, toEdit) => this.showLine(place, toEdit),
          signal,
        );
      this.addButton("Checks");
    }
    for (const name of ["Variables", SOURCE, "Set up"]) this.addButton(name);
    const { overlay, plot, experiment } = playback.exhibit.card;
    if (!checks && (overlay ?? plot ?? experiment)) this.addButton("Picture");
    if (edits.workingCopy.draft) this.addButton(ASSIGNMENT);
  }

  /** Makes the open work a teacher's copy, if it is not one yet. */
  makeAssignment(): void {
    const { workingCopy } = this.edits;
    if (!workingCopy.draft) workingCopy.setDraft(blankDraft());
    if (!this.buttons.has(ASSIGNMENT)) this.addButton(ASSIGNMENT);
    this.show([ASSIGNMENT]);
    this.side.focus();
  }

  refresh(): void {
    for (const name of this.open) this.built.get(name)?.refresh?.();
  }

  /** Opens these panels, and closes the rest. Of those that share a place, the last wins. */
  show(names: string[]): void {
    const beside = names.findLast(
      (name) => name !== SOURCE && this.buttons.has(name),
    );
    const hasSource = names.includes(SOURCE);
    this.open = [...(hasSource ? [SOURCE] : []), ...(beside ? [beside] : [])];
    for (const [name, each] of this.buttons)
      each.setAttribute("aria-expanded", String(this.open.includes(name)));
    this.places.set(this.side.firstElementChild, this.side.scrollTop);
    byId("workspace").dataset.panels = this.open.join(" ");
    this.layout.setPanels(
      this.open.some((name) => name !== RULES),
      hasSource,
    );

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
    const [{ SourcePanel }, Editor] = await Promise.all([
      import("../editor/source-panel"),
      loadEditor().catch((error: Error) => showProblem(error.message)),
    ]);
    if (!Editor || this.signal.aborted) return undefined;
    const panel = new SourcePanel(this.edits, Editor);
    this.built.set(SOURCE, panel);
    this.sourceHost.append(panel.root);
    panel.refresh();
    return panel;
  }

  private addButton(name: string): void {
    const host = name === SOURCE ? this.sourceHost : this.side;
    const tab = button(name, () => {
      const others = this.open.filter((other) => other !== name);
      this.show(this.open.includes(name) ? others : [...others, name]);
      host.scrollIntoView({ block: "nearest" }); // there may be room for only one
    });
    tab.setAttribute("aria-controls", host.id);
    byId(name === RULES ? "rules-button" : "panel-buttons").append(tab);
    this.buttons.set(name, tab);
  }
}
