import { button, element, setPressed } from "../dom";
import type { Source, SourceFile } from "../source";
import type { Panel } from "./panel";

/** The sketch and its files of lib, with a button for each function. */
export function sourcePanel({ files }: Source): Panel {
  const fileButtons = element("div", {
    class: "chips files",
    role: "group",
    "aria-label": "Files",
  });
  const functionButtons = element("div", {
    class: "chips",
    role: "group",
    "aria-label": "Jump to a function",
  });
  const code = element("div", {
    class: "code scrolls",
    role: "group",
    tabindex: "0",
  });

  function showFile(file: SourceFile): void {
    for (const other of fileButtons.children)
      setPressed(other, other.textContent === file.path);
    code.setAttribute("aria-label", `The code of ${file.path}`);
    code.innerHTML = file.html; // made and escaped by the build, from our files
    code.scrollTop = 0;
    functionButtons.replaceChildren(
      ...file.functions.map(({ name, line }) =>
        button(`${name}()`, () => jumpTo(line)),
      ),
    );
  }

  function jumpTo(number: number): void {
    code.querySelector(".here")?.classList.remove("here");
    const line = code.querySelectorAll<HTMLElement>(".line")[number - 1];
    line.classList.add("here");
    code.scrollTop = line.offsetTop - code.clientHeight / 4; // room for its comment
  }

  fileButtons.append(
    ...files.map((file) => button(file.path, () => showFile(file))),
  );
  showFile(files[0]);
  return {
    root: element(
      "div",
      { class: "source" },
      fileButtons,
      functionButtons,
      code,
    ),
  };
}
