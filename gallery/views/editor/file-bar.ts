import { filesToRead, isArt } from "../../analysis/imports";
import type { Trace } from "../../runtime/sandbox/messages";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { button, element, setPressed, setText } from "../dom";
import { menu } from "../menus";

const SHARED = ["lib/clock.ts", "lib/random.ts"];

/** A button for each file: the rules first, and then the assets. What was given as it is waits in a menu. */
export class FileBar {
  readonly root = element("div", {
    class: "chips files",
    role: "group",
    "aria-label": "Main files",
    translate: "no",
  });
  readonly others = menu("Files");
  private buttons = new Map<string, HTMLElement>();
  private chosen = "";

  constructor(
    private readonly workingCopy: WorkingCopy,
    private readonly onChoose: (path: string) => void,
  ) {
    this.others.list.translate = false;
    this.others.list.classList.add("names");
  }

  get paths(): string[] {
    return filesToRead(this.workingCopy.code, this.workingCopy.originalFiles);
  }

  refresh(chosen: string, trace: Trace | undefined): void {
    const { code, originalFiles } = this.workingCopy;
    const paths = [...this.paths, ...Object.keys(code.assets ?? {})];
    if (paths.join() !== [...this.buttons.keys()].join()) {
      this.buttons = new Map(
        paths.map((path) => [
          path,
          this.buttons.get(path) ?? button("", () => this.onChoose(path)),
        ]),
      );
    }
    this.arrange(chosen);

    const ran = new Set(trace?.lines.map(({ path }) => path));
    for (const [path, each] of this.buttons) {
      const states = {
        art: !(path in code.files) || isArt(code, path),
        ran: ran.has(path),
        edited:
          path in originalFiles && code.files[path] !== originalFiles[path],
      };
      for (const [name, isOn] of Object.entries(states))
        each.classList.toggle(name, isOn);
      setText(each, path.startsWith("lib/") ? path : path.replace(/.*\//, ""));
      each.setAttribute("aria-label", path);
      each.title = [
        path,
        states.ran && "ran in the last step",
        states.edited && "changed",
      ]
        .filter(Boolean)
        .join(", ");
      setPressed(each, path === chosen);
    }

    const shown = this.buttons.get(chosen);
    if (shown && chosen !== this.chosen)
      this.root.scrollLeft =
        shown.offsetLeft - (this.root.clientWidth - shown.offsetWidth) / 2;
    this.chosen = chosen;
  }

  private arrange(chosen: string): void {
    const [inRow, inMenu]: HTMLElement[][] = [[], []];
    for (const [path, each] of this.buttons)
      (path !== chosen && this.isAside(path) ? inMenu : inRow).push(each);
    setChildren(this.root, inRow);
    setChildren(this.others.list, inMenu);
    this.others.root.hidden = inMenu.length === 0;
  }

  /** Of the unchanged files: the art and what all games share, or in an exercise any with nothing to write. */
  private isAside(path: string): boolean {
    const { code, originalFiles, exhibit } = this.workingCopy;
    if (path === code.sketchPath || !(path in code.files)) return false;
    if (code.files[path] !== originalFiles[path]) return false;
    if (exhibit.kind === "student")
      return !(path in exhibit.assignment.functions);
    if (exhibit.kind === "exercise") return !exhibit.emptied?.[path];
    return isArt(code, path) || SHARED.includes(path);
  }
}

/** It leaves them alone if they are right, because a button that is moved loses the focus. */
function setChildren(parent: HTMLElement, children: HTMLElement[]): void {
  const isRight =
    parent.children.length === children.length &&
    children.every((it, index) => parent.children[index] === it);
  if (isRight) return;
  const focused = children.find((it) => it === document.activeElement);
  parent.replaceChildren(...children);
  focused?.focus();
}
