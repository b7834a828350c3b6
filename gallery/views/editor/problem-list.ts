import { nameOf } from "../../analysis/assets";
import {
  asTypeScript,
  withPaths,
  type Files,
  type Problem,
} from "../../analysis/files";
import { button, element, setText } from "../dom";
import type { Edits } from "../game-page/edits";
import type { Panel } from "../panels/panel";
import type { Editor } from "./editor";

const KEYS_HINT = "Tab indents. Esc, then Tab, leaves.";
const NO_COMPILER =
  "The TypeScript compiler could not start in this browser, so there are no warnings, suggestions or hovers. Errors still show.";

/**
 * Every error and warning. Once it has appeared it keeps its height, so that
 * the code never moves while it is being typed.
 */
export function problemList(
  edits: Edits,
  editor: Editor,
  onChoose: (problem: Problem) => void,
): Panel {
  const list = element("ul", { "aria-label": "Problems", translate: "no" });
  const heading = element("h2", {}, "Problems");
  const state = element("p");
  const scroller = element(
    "div",
    { class: "scrolls", tabindex: "0" },
    list,
    state,
  );
  const root = element(
    "div",
    { class: "problems", hidden: "" },
    element(
      "header",
      {},
      heading,
      element("small", { id: "editor-keys" }, KEYS_HINT),
    ),
    scroller,
  );
  editor.view.dom.addEventListener("focusin", () => {
    root.hidden = false;
    edits.problems.check();
  });
  let shown = "";

  function refresh(): void {
    const { problems, isWaiting } = edits;
    const isBusy = isWaiting || problems.isChecking;
    list.setAttribute("aria-busy", String(isBusy));
    if (isWaiting) return;

    const { all, hasCompiler } = problems;
    if (all.length > 0 || !hasCompiler) root.hidden = false;
    const none = isBusy ? "Looking…" : "None found.";
    setText(state, hasCompiler ? (all.length > 0 ? "" : none) : NO_COMPILER);
    if (JSON.stringify(all) === shown) return;
    shown = JSON.stringify(all);
    setText(heading, all.length > 1 ? `Problems (${all.length})` : "Problems");
    const items = all.map(itemOf);
    list.replaceChildren(...items);
    // The box holds only a few, so it shows an error, or else what was just typed.
    const first = all.findIndex((it) => it.isError || isByCaret(it));
    scroller.scrollTop =
      first > 0 ? items[first].offsetTop - items[0].offsetTop : 0;
  }

  function isByCaret({ path, line }: Problem): boolean {
    return path === editor.path && Math.abs(line - editor.caretLine) <= 1;
  }

  function itemOf(problem: Problem): HTMLElement {
    const { path, line, message, isError, lesson, withImport } = problem;
    // A file that was given keeps its name, which its task and checks go by.
    const canRename =
      problem.needsTypeScript && !(path in edits.workingCopy.originalFiles);
    const kind = isError ? "Error" : "Warning";
    return element(
      "li",
      { class: kind.toLowerCase() },
      element("span", { role: "img", "aria-label": kind }, isError ? "✗" : "▲"),
      button(`${path}, line ${line}`, () => onChoose(problem)),
      " ",
      ...(lesson
        ? [
            element("a", { href: `#lesson=${lesson}` }, "See Translations"),
            ". ",
          ]
        : []),
      message,
      ...(withImport ? [" ", importButton(withImport)] : []),
      ...(canRename ? [" ", renameButton(problem)] : []),
    );
  }

  function importButton(texts: Files): HTMLElement {
    const { workingCopy, problems } = edits;
    return button("Add the import", () => {
      // These texts were made from the code that was checked, and would undo later typing.
      if (!problems.isChecking) workingCopy.writeAll(texts);
    });
  }

  function renameButton(problem: Problem): HTMLElement {
    const { workingCopy } = edits;
    const path = asTypeScript(problem.path, workingCopy.code.files);
    return button(`Rename it to ${nameOf(path)}`, () => {
      workingCopy.setCode(
        withPaths(workingCopy.code, { [problem.path]: path }),
      );
      onChoose({ ...problem, path });
    });
  }
  return { root, refresh };
}
