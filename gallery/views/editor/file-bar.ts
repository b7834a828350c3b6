import { filesToRead, isArt } from "../../compile/imports";
import type { Trace } from "../../sandbox/messages";
import type { WorkingCopy } from "../../work/working-copy";
import { button, element, setPressed } from "../dom";

/** A button for each file: the rules first, then the art, more quietly, and then the assets. */
export class FileBar {
  readonly root = element("div", {
    class: "chips files",
    role: "group",
    "aria-label": "Files",
    translate: "no",
  });
  private buttons = new Map<string, HTMLElement>();
  private chosen = "";

  constructor(
    private readonly workingCopy: WorkingCopy,
    private readonly onChoose: (path: string) => void,
  ) {}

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
      this.root.replaceChildren(...this.buttons.values());
    }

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
      each.textContent = path.startsWith("lib/")
        ? path
        : path.replace(/.*\//, "");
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
}
