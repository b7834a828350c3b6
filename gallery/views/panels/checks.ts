import type { Place } from "../../compile/files";
import type { Code } from "../../compile/program";
import { openingOf, runChecks } from "../../exercises/checker";
import type { Exercise } from "../../exercises/exercise";
import type { Verdict } from "../../exercises/judge";
import { nextSteps, placeOf } from "../../exercises/next-step";
import { Queue } from "../../playback/queue";
import { Sandbox } from "../../playback/sandbox";
import { button, byId, element, setText } from "../dom";
import { framesIn } from "../frame";
import type { Edits } from "../game-page/edits";
import type { Panel, StartRun } from "./panel";
import { studentSection } from "./student";

/** An exercise's task, and its checks, which run again after each edit. */
export function checksPanel(
  exercise: Exercise,
  edits: Edits,
  start: StartRun,
  showLine: (place: Place | undefined, toEdit: boolean) => void,
  signal: AbortSignal,
): Panel {
  const { workbench, playback } = edits;
  const sandbox = new Sandbox(framesIn(byId("studio")), workbench.code);
  const queue = new Queue((error) => error !== undefined && reportError(error));
  signal.addEventListener("abort", () => {
    queue.close();
    sandbox.close();
  });

  const student = studentSection(workbench);
  const score = element("h2", { "aria-live": "polite" }, "Checking…");
  const next = element("p", { class: "next" });
  const list = element("ol", { "aria-label": "Checks" });
  const task = element(
    "details",
    {},
    element("summary", {}, "The task"),
    element("p", {}, exercise.task),
  );
  task.open = !workbench.work;
  const root = element(
    "div",
    { class: "checks" },
    student.root,
    task,
    score,
    next,
    list,
  );
  let checked: Code | undefined;

  function show(verdicts: Verdict[], { files }: Code): void {
    const failing = verdicts.filter(({ fault }) => fault);
    score.textContent = `${verdicts.length - failing.length} of ${verdicts.length} checks pass`;
    const steps = nextSteps(exercise, verdicts, files);
    next.replaceChildren(
      ...steps.flatMap(({ words, place }) => [
        place ? button(words, () => showLine(place, true)) : words,
        " ",
      ]),
    );
    if (failing.length === 0)
      next.textContent =
        "Well done. To hand in, type your name, and then Save or Copy link.";
    const isFirst = list.childElementCount === 0;
    list.replaceChildren(...verdicts.map(itemOf));
    if (workbench.work)
      list.querySelector(".fails")?.scrollIntoView({ block: "nearest" });
    if (!isFirst) return;
    // A link from a class's table asks about one failure, in that failure's words.
    const asked = failing.find(
      ({ fault }) => fault?.sentence === playback.question,
    );
    showLine(asked ? placeOf(exercise, asked, files) : steps[0]?.place, false);
  }

  function itemOf(verdict: Verdict): HTMLElement {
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
      start(openingOf(exercise, workbench.exhibit.card, fault));
      showLine(placeOf(exercise, verdict, workbench.code.files), false);
    });
    open.setAttribute("aria-label", `Show me: ${title}`);
    return element(
      "li",
      { class: "fails" },
      mark("✗", "Fails"),
      element("b", {}, title),
      element("p", {}, fault.sentence, " ", open),
    );
  }

  function refresh(): void {
    const { code } = workbench;
    student.refresh?.();
    // Until the checks catch up with an edit, they are of the code before it.
    if (code !== checked) setText(score, "Checking…");
    // Work that crashed the tab is not run here either.
    if (code === checked || edits.isWaiting || !playback.hasStarted) return;
    checked = code;
    queue.add(async () => {
      const verdicts = await runChecks(exercise, code, sandbox);
      if (code === workbench.code) show(verdicts, code);
    }, "check");
  }
  return { root, refresh };
}

function mark(sign: string, words: string): HTMLElement {
  return element(
    "span",
    { class: "sign", role: "img", "aria-label": words },
    sign,
  );
}
