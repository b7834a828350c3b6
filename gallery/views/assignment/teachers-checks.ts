// The checks of an assignment that is being made, and what each came to when it was tried.
import type { Code } from "../../analysis/files";
import { openingOf } from "../../exercises/check-list";
import { exampleChecks, inWords } from "../../exercises/example-checks";
import { handoutOf } from "../../exercises/handout";
import { Trial, type TriedCheck } from "../../exercises/trial";
import { Queue } from "../../playback/queue";
import { Sandbox } from "../../playback/sandbox";
import { quoted } from "../../store/address/refusal";
import {
  ASSIGNMENT_LIMITS,
  exampleRun,
  type Draft,
  type ExampleCheck,
} from "../../store/assignment";
import { confirmAction } from "../ask";
import { button, byId, element } from "../dom";
import { framesIn } from "../frame";
import type { Edits } from "../game-page/edits";
import { mark } from "../panels/mark";
import type { StartRun } from "../panels/panel";
import { askForCheck } from "./check-dialog";

/** A right answer may bounce a frame later. In a game of turns, a step is a whole move. */
const USUAL_SLACK = 2;
const PASSES_EMPTIED =
  "It passes with nothing written. Tick something that a student's function changes.";
const TAKE_NEW_VALUES = " If the solution is right, Edit takes its new values.";
const DEPENDS_ON_CHANCE =
  "It depends on chance. A right answer that calls for random numbers in another order may fail it.";

export class TeachersChecks {
  private readonly list = element("ol", { "aria-label": "Checks" });
  private readonly problem = element("p", { class: "problem", role: "alert" });
  private readonly addButton = button("Add check", () => this.add());
  readonly root = element(
    "div",
    { class: "made-checks" },
    this.list,
    this.addButton,
    this.problem,
  );
  private readonly trial: Trial;
  private readonly queue = new Queue(
    (error) => error !== undefined && reportError(error),
  );
  /** Of this code, with these functions emptied. */
  private tried = new Map<ExampleCheck, TriedCheck>();
  private shown: { code?: Code } & Partial<Draft> = {};
  private outdated = new AbortController();
  private isAsking = false;

  constructor(
    private readonly edits: Edits,
    private readonly start: StartRun,
    private readonly onChange: (checks: ExampleCheck[]) => void,
    signal: AbortSignal,
  ) {
    const sandbox = new Sandbox(
      framesIn(byId("studio")),
      edits.workingCopy.code,
    );
    this.trial = new Trial(sandbox);
    signal.addEventListener("abort", () => {
      this.outdated.abort();
      this.queue.close();
      sandbox.close();
    });
  }

  private get checks(): ExampleCheck[] {
    return this.edits.workingCopy.draft?.checks ?? [];
  }

  /** The titles of those that do not hold on the solution, once all have been tried. */
  failing(): Promise<string[]> {
    return new Promise((resolve) =>
      this.queue.add(() =>
        resolve(
          this.checks
            .filter((it) => this.tried.get(it)?.fault)
            .map(({ title }) => title),
        ),
      ),
    );
  }

  refresh(): void {
    const { workingCopy, playback, isWaiting } = this.edits;
    const { code, draft } = workingCopy;
    if (!draft || isWaiting) return;
    // Work that crashed the tab is not run here either.
    if (!playback.hasStarted) {
      if (!this.list.firstChild) this.showList();
      return;
    }
    const isSameGame =
      code === this.shown.code && draft.functions === this.shown.functions;
    if (isSameGame && draft.checks === this.shown.checks) return;
    if (!isSameGame) this.tried = new Map();
    this.shown = { ...draft, code };
    this.showList();
    this.tryAll(code, handoutOf(workingCopy.saved, draft).code);
  }

  private tryAll(solution: Code, emptied: Code): void {
    this.outdated.abort();
    const { signal } = (this.outdated = new AbortController());
    this.queue.add(async () => {
      try {
        for (const check of this.checks.filter((it) => !this.tried.has(it))) {
          const tried = await this.trial.tryCheck(
            check,
            solution,
            emptied,
            signal,
          );
          signal.throwIfAborted();
          this.tried.set(check, tried);
          this.list.children[
            this.checks.indexOf(check)
          ]?.firstElementChild?.replaceWith(this.stateOf(check));
        }
      } catch (error) {
        if (error !== signal.reason) throw error;
      }
    });
  }

  private add(): void {
    const { playback } = this.edits;
    playback.setPaused(true);
    const { timeline, chosen } = playback;
    if (this.checks.length >= ASSIGNMENT_LIMITS.checks)
      return this.refuse(
        `An assignment can have at most ${ASSIGNMENT_LIMITS.checks} checks.`,
      );
    if (timeline.step > ASSIGNMENT_LIMITS.steps)
      return this.refuse(
        "A check must come in the first five minutes of play. Restart, and play to a moment like this one.",
      );
    const run = exampleRun(chosen, timeline.recording, timeline.step);
    const slack = timeline.moment?.takesTurns ? 0 : USUAL_SLACK;
    this.edit({ title: "", run, values: [], words: [], slack });
  }

  /** The trials give way to the dialog, and go on after it. */
  private edit(old: ExampleCheck): void {
    if (this.isAsking) return;
    this.isAsking = true;
    this.outdated.abort();
    this.queue.add(async () => {
      const offer = await this.trial.offerAt(
        old.run,
        this.edits.workingCopy.code,
      );
      this.refuse(
        offer.error
          ? `The solution does not get as far as this. ${offer.error}`
          : "",
      );
      const made =
        offer.error || !this.root.isConnected
          ? undefined
          : await askForCheck(old, offer);
      this.isAsking = false;
      const { checks } = this;
      if (made)
        this.onChange(
          checks.includes(old)
            ? checks.map((it) => (it === old ? made : it))
            : [...checks, made],
        );
      this.shown.checks = undefined;
      this.refresh();
      if (made) this.addButton.scrollIntoView({ block: "nearest" });
    });
  }

  private async remove(check: ExampleCheck): Promise<void> {
    if (!(await confirmAction(`Remove ${quoted(check.title)}?`, "Remove")))
      return;
    this.onChange(this.checks.filter((it) => it !== check));
    this.addButton.focus();
  }

  private show(check: ExampleCheck): void {
    const checks = exampleChecks({ task: "", checks: [check] });
    const { card } = this.edits.workingCopy.exhibit;
    this.start(openingOf(checks, card, { play: 0, step: check.run.length }));
  }

  private refuse(message: string): void {
    this.problem.textContent = message;
  }

  private showList(): void {
    this.list.replaceChildren(
      ...this.checks.map((check) => {
        const actions = {
          "Show me": () => this.show(check),
          Edit: () => this.edit(check),
          Remove: () => void this.remove(check),
        };
        const buttons = Object.entries(actions).map(([verb, act]) => {
          const made = button(verb, act);
          made.setAttribute("aria-label", `${verb}: ${check.title}`);
          return made;
        });
        return element(
          "li",
          {},
          this.stateOf(check),
          element("div", { class: "chips" }, ...buttons),
        );
      }),
    );
  }

  private stateOf(check: ExampleCheck): HTMLElement {
    const tried = this.tried.get(check);
    const { fault, passesEmptied, dependsOnChance } = tried ?? {};
    const warnings = [
      fault &&
        `It no longer holds. ${fault.sentence}${fault.place ? "" : TAKE_NEW_VALUES}`,
      passesEmptied && PASSES_EMPTIED,
      dependsOnChance && DEPENDS_ON_CHANCE,
    ].filter((it) => typeof it === "string");
    const [kind, sign, words] = !tried
      ? ["unreached", "…", "Being tried"]
      : fault
        ? ["fails", "✗", "Does not hold"]
        : warnings.length > 0
          ? ["warns", "!", "Holds, with a warning"]
          : ["passes", "✓", "Holds"];
    return element(
      "div",
      { class: kind },
      mark(sign, words),
      element("b", {}, check.title),
      element("small", {}, summaryOf(check)),
      ...warnings.map((it) => element("p", {}, it)),
    );
  }
}

function summaryOf({ run, values, words }: ExampleCheck): string {
  const ticks = [
    ...values.map(
      ({ path, value, tolerance }) =>
        `${path} is ${inWords(value)}${tolerance ? ` ± ${tolerance}` : ""}`,
    ),
    ...words.map((it) => `“${it}”`),
  ];
  return `Step ${run.length}: ${ticks.join(", ")}`;
}
