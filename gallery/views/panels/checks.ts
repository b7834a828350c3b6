import { withPlace, type Code, type Place } from "../../analysis/files";
import type { Adviser } from "../../exercises/adviser";
import {
  openingOf,
  type CheckList,
  type Verdict,
} from "../../exercises/check-list";
import { Checker } from "../../exercises/checker";
import type { NextStep } from "../../exercises/next-step";
import { Queue } from "../../playback/queue";
import { Sandbox } from "../../playback/sandbox";
import { button, byId, element, setText } from "../dom";
import { framesIn } from "../frame";
import type { Edits } from "../game-page/edits";
import { mark } from "./mark";
import type { Panel, StartRun } from "./panel";
import { studentSection } from "./student";

/** An exercise's task, and its checks, which run again after each edit. */
export function checksPanel(
  checks: CheckList,
  task: HTMLElement,
  edits: Edits,
  start: StartRun,
  showLine: (place: Place | undefined, toEdit: boolean) => void,
  signal: AbortSignal,
): Panel {
  const { workingCopy, playback } = edits;
  const sandbox = new Sandbox(framesIn(byId("studio")), workingCopy.code);
  const { exhibit } = workingCopy;
  const { code: given, finished = {} } = exhibit;
  const checker = new Checker(checks, given.files, sandbox);
  const queue = new Queue((error) => error !== undefined && reportError(error));
  let adviser: Adviser | undefined;
  /** Stops the checks of code that has since been edited, and the advice on it. */
  let outdated = new AbortController();
  signal.addEventListener("abort", () => {
    outdated.abort();
    queue.close();
    sandbox.close();
  });

  const student = studentSection(workingCopy);
  const score = element("h2", { "aria-live": "polite" }, "Checking…");
  const next = element("p", { class: "next" });
  const list = element("ol", { "aria-label": "Checks" });
  const root = element(
    "div",
    { class: "checks" },
    student.tries,
    element("header", {}, score, next),
    task,
    list,
    student.root,
  );
  let checked: Code | undefined;
  let errorPlace: Place | undefined;
  /** Source is pointed at the first advice, unless the student has begun to type. */
  let isFirstLook = true;

  /** Waits its turn for the sandbox. The job throws or is dropped after an edit. */
  function untilEdited(job: (edited: AbortSignal) => Promise<void>): void {
    const edited = outdated.signal;
    queue.add(async () => {
      try {
        if (!edited.aborted) await job(edited);
      } catch (error) {
        if (error !== edited.reason) throw error;
      }
    });
  }

  async function loadAdviser(): Promise<Adviser> {
    const { Adviser } = await import("../../exercises/adviser");
    return (adviser ??= new Adviser(finished, checker));
  }

  /** The score comes first, because advice takes more plays of the game. */
  async function check(code: Code, edited: AbortSignal): Promise<void> {
    const verdicts = await checker.check(code, edited);
    edited.throwIfAborted();
    showVerdicts(verdicts, code);
    const steps = await nextSteps(code, verdicts, edited);
    edited.throwIfAborted();
    if (steps.length === 0)
      return next.replaceChildren(
        "Well done. ",
        button("Hand it in", () => byId("hand-in").click()),
      );
    showSteps(steps);
    if (!isFirstLook) return;
    // A link from a class's table asks about one failure, in that failure's words.
    const asked = verdicts.find(
      ({ fault }) => fault && fault.sentence === playback.question,
    );
    if (asked) showCause(code, verdicts, asked);
    else showLine(steps[0].place, false);
  }

  async function nextSteps(
    code: Code,
    verdicts: Verdict[],
    edited: AbortSignal,
  ): Promise<NextStep[]> {
    if (exhibit.kind === "student") {
      const { plainAdvice } = await import("../../exercises/plain-advice");
      return plainAdvice(exhibit.assignment.functions, code.files, verdicts);
    }
    if (verdicts.every(({ fault }) => !fault)) return [];
    return (await loadAdviser()).nextSteps(code, verdicts, edited);
  }

  function showVerdicts(verdicts: Verdict[], code: Code): void {
    const passing = verdicts.filter(({ fault }) => !fault).length;
    score.textContent = `${passing} of ${verdicts.length} checks pass`;
    next.textContent = "Finding what to do next…";
    list.replaceChildren(
      ...verdicts.map((it) => itemOf(it, () => showCause(code, verdicts, it))),
    );
    errorPlace = verdicts[0].fault?.place;
    explainError();
    const failing = list.querySelector(".fails");
    if (workingCopy.work && failing) scrollPanelTo(failing);
  }

  function showSteps(steps: NextStep[]): void {
    next.replaceChildren(
      ...steps.flatMap(({ words, place }) => [
        place ? button(words, () => showLine(place, true)) : words,
        " ",
      ]),
    );
  }

  function showCause(code: Code, verdicts: Verdict[], failed: Verdict): void {
    if (code !== checked) return;
    if (exhibit.kind === "student") return showLine(failed.fault?.place, false);
    untilEdited(async (edited) => {
      const adviser = await loadAdviser();
      const place = await adviser.placeOf(code, verdicts, failed, edited);
      edited.throwIfAborted();
      showLine(place, false);
    });
  }

  function itemOf(verdict: Verdict, onShow: () => void): HTMLElement {
    const { title, fault } = verdict;
    if (!fault)
      return element("li", { class: "passes" }, mark("✓", "Passes"), title);
    if (fault.isUnreached)
      return element(
        "li",
        { class: "unreached" },
        mark("–", "Not reached yet"),
        title,
      );
    const open = button("Show me", () => {
      start(openingOf(checks, exhibit.card, fault));
      onShow();
    });
    open.setAttribute("aria-label", `Show me: ${title}`);
    return element(
      "li",
      { class: "fails" },
      mark("✗", "Fails"),
      element("b", {}, title),
      element(
        "p",
        {},
        element("span", { class: "sentence" }, fault.sentence),
        " ",
        open,
      ),
    );
  }

  /** The compiler can often say why a line failed better than the browser can. */
  function explainError(): void {
    const sentence = list.firstElementChild?.querySelector(".sentence");
    const cause = errorPlace && edits.problems.warningAt(errorPlace);
    if (sentence && cause) setText(sentence, withPlace(cause, cause.message));
  }

  function refresh(): void {
    const { code } = workingCopy;
    student.refresh?.();
    explainError();
    // Until the checks catch up with an edit, they are of the code before it.
    if (checked && code !== checked) {
      setText(score, "Checking…");
      outdated.abort();
      outdated = new AbortController();
      checked = errorPlace = undefined;
      isFirstLook = false;
    }
    // Work that crashed the tab is not run here either.
    if (code === checked || edits.isWaiting || !playback.hasStarted) return;
    checked = code;
    untilEdited((edited) => check(code, edited));
  }
  return { root, refresh };
}

/** Unlike scrollIntoView, this moves only the panel, and never the code above it. */
function scrollPanelTo(item: Element): void {
  const panel = byId("panel");
  const [inner, outer] = [item, panel].map((it) => it.getBoundingClientRect());
  // These two stay where they are, over the list.
  const [above, below] = ["header", ".student"].map(
    (it) => panel.querySelector(it)?.clientHeight ?? 0,
  );
  const tooLow = Math.max(0, inner.bottom - outer.bottom + below);
  panel.scrollTop += Math.min(tooLow, inner.top - outer.top - above);
}
