// Where a teacher turns the open work into an assignment. It needs a parser, so it is loaded when wanted.
import type { Handout } from "../../exercises/handout";
import { savedFile } from "../../export/files";
import { Refusal } from "../../store/address/refusal";
import { writeHandoutLink } from "../../store/address/write";
import { ASSIGNMENT_LIMITS, type Draft } from "../../store/assignment";
import { LONGEST_NAME } from "../../store/saved-sketch";
import type { Work } from "../../store/browser/work";
import { confirmAction } from "../ask";
import { button, element, setText } from "../dom";
import { download } from "../download";
import { copyLink, linkAddress } from "../game-page/clipboard";
import type { Edits } from "../game-page/edits";
import { notify } from "../game-page/notice";
import type { Panel, StartRun } from "../panels/panel";
import { functionTicks } from "./function-ticks";
import { confirmHandout } from "./hand-out";
import { TeachersChecks } from "./teachers-checks";

const NOTICE = "hand-out-notice";

export function assignmentPanel(
  edits: Edits,
  start: StartRun,
  signal: AbortSignal,
): Panel {
  const { workingCopy } = edits;
  const change = (part: Partial<Draft>): void =>
    workingCopy.draft &&
    workingCopy.setDraft({ ...workingCopy.draft, ...part });

  const title = element("input", {
    type: "text",
    maxlength: String(LONGEST_NAME),
    autocomplete: "off",
  });
  const task = element("textarea", {
    rows: "4",
    placeholder: "One rule on each line",
  });
  const taskProblem = element("p", { class: "problem", role: "alert" });
  title.addEventListener("input", () => workingCopy.rename(title.value));
  task.addEventListener("input", () => {
    const over = task.value.length - ASSIGNMENT_LIMITS.taskLength;
    taskProblem.textContent =
      over > 0
        ? `The task is ${over} characters too long, and is not kept until it is shorter.`
        : "";
    if (over <= 0) change({ task: task.value });
  });
  const functions = functionTicks(workingCopy, (functions) =>
    change({ functions }),
  );
  const checks = new TeachersChecks(
    edits,
    start,
    (checks) => change({ checks }),
    signal,
  );
  const problem = element("p", { class: "problem", role: "alert" });
  /** The work that the problem is about. Any change may have mended it. */
  let refused: Work | undefined;

  async function handOut(
    send: (handout: Handout) => string | Promise<string>,
  ): Promise<void> {
    problem.textContent = "";
    const failing = await checks.failing();
    const { saved, draft } = workingCopy;
    try {
      if (taskProblem.textContent) throw new Refusal(taskProblem.textContent);
      const handout = draft && (await confirmHandout(saved, draft, failing));
      if (handout) notify(await send(handout), NOTICE);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused = workingCopy.work;
      problem.textContent = error.message;
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  async function remove(): Promise<void> {
    const words = ["Its task and its checks will be lost. Your code stays."];
    if (await confirmAction("Remove the assignment?", "Remove", words))
      workingCopy.removeDraft();
  }

  const root = element(
    "div",
    { class: "checks assignment" },
    element("h2", {}, "1. Write the task"),
    element("label", { class: "field" }, "Title", title),
    element("label", { class: "field" }, "Task", task),
    taskProblem,
    element("h2", {}, "2. Tick what students write"),
    functions.root,
    element("h2", {}, "3. Add checks"),
    element(
      "small",
      {},
      "Play your game, and pause just after something that matters.",
    ),
    checks.root,
    element("h2", {}, "4. Hand it out"),
    element(
      "div",
      { class: "chips" },
      button("Copy link for students", () => handOut(copyHandoutLink)),
      button("Save file for students", () =>
        handOut((it) =>
          download(savedFile(it), `${it.name} (for students).arcade.json`),
        ),
      ),
    ),
    problem,
    element("p", { id: NOTICE, class: "notice", "aria-live": "polite" }),
    element(
      "small",
      {},
      "This copy, with your solution, stays under My work. Save it as a file too: you need it to ",
      element("a", { href: "#class" }, "check a class"),
      ".",
    ),
    element("div", { class: "chips" }, button("Remove the assignment", remove)),
  );

  function refresh(): void {
    if (workingCopy.work !== refused) setText(problem, "");
    if (document.activeElement !== title) title.value = workingCopy.name;
    if (document.activeElement !== task && !taskProblem.textContent)
      task.value = workingCopy.draft?.task ?? "";
    functions.refresh?.();
    checks.refresh();
  }
  return { root, refresh };
}

function copyHandoutLink(handout: Handout): Promise<string> {
  const instead = "Give students the file instead.";
  try {
    const link = writeHandoutLink(linkAddress(), handout);
    return copyLink(
      link,
      "link for students",
      "Your solution is not in it.",
      instead,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message} ${instead}`);
  }
}
