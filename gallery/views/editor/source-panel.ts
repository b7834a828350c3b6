import type { Code } from "../../analysis/files";
import { functionsIn } from "../../analysis/functions";
import { isArt } from "../../analysis/imports";
import { Refusal } from "../../store/address/refusal";
import { Renames } from "../../store/renaming";
import { confirmAction } from "../ask";
import { button, byId, element } from "../dom";
import type { Edits } from "../game-page/edits";
import { showProblem } from "../game-page/notice";
import { menu } from "../menus";
import type { Panel } from "../panels/panel";
import { printoutSection } from "../panels/printout";
import { askToAddFile } from "./add-file-dialog";
import { AssetView } from "./asset-view";
import { askCompiler, forCompiler } from "./compiler";
import { Editor } from "./editor";
import { FileBar } from "./file-bar";
import { lineStepper } from "./line-stepper";
import { problemList } from "./problem-list";
import { askToRename } from "./rename-dialog";
import { runOrder } from "./run-order";

/** The game's files, to read, to change, and to follow line by line. */
export class SourcePanel implements Panel {
  readonly root: HTMLElement;
  private readonly editor: Editor;
  private readonly files: FileBar;
  private readonly functions = menu("Go to");
  private readonly putBack = button("Put back", () => void this.putFileBack());
  private readonly redo = button("Redo", () => this.editor.redo());
  private readonly rename = button(
    "Rename file",
    () => void this.renameFile(this.path),
  );
  private readonly renames = new Renames();
  private readonly remove = button("Remove file", () => void this.removeFile());
  private readonly sections: Panel[];
  private readonly assetView: AssetView;
  private path: string;
  /** The path of the asset that is shown in the editor's place, if one is. */
  private asset: string | undefined;
  /** The line that was last jumped to. */
  private here: number | undefined;
  private shown: { state?: unknown; line?: unknown } = {};

  constructor(private readonly edits: Edits) {
    const { workingCopy, playback } = edits;
    const { code, builtFiles } = workingCopy;
    this.files = new FileBar(workingCopy, (path) => this.point(path));
    this.assetView = new AssetView(
      workingCopy,
      (path) => this.point(path),
      (path) => void this.renameFile(path),
    );
    // Work opens at a file that its user has changed.
    this.path =
      this.files.paths.find((it) => code.files[it] !== builtFiles[it]) ??
      code.sketchPath;
    this.editor = new Editor({
      allows: (path, text) => this.fits(path, text),
      onEdit: (path, text, isUndo) => {
        this.here = undefined;
        workingCopy.write(path, text);
        if (isUndo) this.setRenamed(this.renames.follow(workingCopy.code));
      },
      onLeave: () => byId("stage").focus(),
      // If the compiler has failed, Problems says so.
      complete: (at) =>
        askCompiler((it) =>
          it.completions(forCompiler(workingCopy.code), this.path, at),
        ).catch(() => undefined),
      describe: (at) =>
        askCompiler((it) =>
          it.hover(forCompiler(workingCopy.code), this.path, at),
        ).catch(() => undefined),
    });
    const problems = problemList(edits, this.editor, (it) =>
      this.edit(it.path, it.line),
    );
    const printout = printoutSection(playback);
    const stepper = lineStepper(edits);
    const order = runOrder(edits, () => this.path);
    this.sections = [order, problems, printout, stepper];

    const edit = menu(
      "Edit",
      button("Undo", () => this.editor.undo()),
      this.redo,
      button("Find", () => this.editor.search()),
      button("Add file", () => void this.addFile()),
      this.putBack,
      this.rename,
      this.remove,
    );
    this.functions.list.translate = false;
    this.functions.list.classList.add("names");
    this.root = element(
      "div",
      { class: "source" },
      element(
        "header",
        {},
        this.files.root,
        this.files.others.root,
        this.functions.root,
        edit.root,
      ),
      order.root,
      element("div", { class: "code", translate: "no" }, this.editor.view.dom),
      this.assetView.root,
      problems.root,
      printout.root,
      stepper.root,
    );
  }

  refresh(): void {
    const { workingCopy, inspector, problems, isWaiting, trace } = this.edits;
    const { code } = workingCopy;
    const stop = inspector.line && trace?.stops[inspector.line.index];
    const hasMoved = stop && inspector.line !== this.shown.line;
    if (hasMoved) this.path = stop.path;
    if (hasMoved || !code.assets?.[this.asset ?? ""]) this.asset = undefined;
    this.assetView.show(this.asset);
    this.root.classList.toggle("shows-asset", this.asset !== undefined);
    if (!(this.path in code.files)) this.path = code.sketchPath;
    const { path, editor, original } = this;

    editor.keepUndoWithin(workingCopy.tryNumber);
    editor.show(path, code.files[path], original);
    if (hasMoved) editor.scrollTo(stop.line, "nearest");
    if (!isWaiting) {
      editor.mark({
        ran: trace?.lines.filter((line) => line.path === path) ?? [],
        here: stop ? (stop.path === path ? stop.line : undefined) : this.here,
      });
      editor.underline(problems.all.filter((it) => it.path === path));
      // Only to read one of the gallery's games, the compiler need not start.
      if (workingCopy.isChanged) problems.check();
      if (editor.view.state.doc !== this.shown.state) this.listFunctions();
      this.shown = { state: editor.view.state.doc, line: inspector.line };
    }
    this.root.classList.toggle("art", isArt(code, path));
    this.files.refresh(this.asset ?? path, trace);
    this.redo.setAttribute("aria-disabled", String(!editor.canRedo));
    this.putBack.hidden =
      original === undefined || original === code.files[path];
    // An asset has its own buttons. A game's files, and an assignment's, are known by their paths.
    const isTicked = !!workingCopy.draft?.functions[path]?.length;
    this.rename.hidden = !!this.asset || original !== undefined || isTicked;
    this.remove.hidden = !!this.asset || !workingCopy.canRemove(path);
    for (const section of this.sections) section.refresh?.();
  }

  /** Shows a file, and perhaps points at one of its lines. */
  point(path: string, line?: number): void {
    this.asset = path in this.edits.workingCopy.code.files ? undefined : path;
    if (!this.asset) [this.path, this.here] = [path, line];
    this.refresh();
    if (line !== undefined) this.editor.scrollTo(line, "center");
  }

  /** Shows a line that is to be written or mended, ready for typing. */
  edit(path: string, line: number): void {
    this.point(path, line);
    this.editor.startTypingAt(line);
  }

  /** The text of the file on show, as its game came. */
  private get original(): string | undefined {
    return this.edits.workingCopy.originalFiles[this.path];
  }

  private listFunctions(): void {
    this.functions.list.replaceChildren(
      ...functionsIn(this.editor.view.state.doc.toString()).map(
        ({ name, line }) =>
          button(`${name}()`, () => this.edit(this.path, line)),
      ),
    );
    this.functions.root.hidden = !this.functions.list.firstChild;
  }

  private fits(path: string, text: string): boolean {
    try {
      this.edits.workingCopy.checkSize(path, text);
      showProblem("");
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showProblem(`${error.message} The file is as it was.`);
      return false;
    }
  }

  private async addFile(): Promise<void> {
    const path = await askToAddFile(this.edits.workingCopy);
    if (path) this.open(path);
  }

  private async renameFile(old: string): Promise<void> {
    const { workingCopy } = this.edits;
    const renamed = await askToRename(workingCopy, old);
    if (!renamed) return;
    this.renames.add(old, renamed.path);
    this.setRenamed(renamed.code);
    this.open(renamed.path);
  }

  private setRenamed(code: Code): void {
    if (code === this.edits.workingCopy.code) return;
    this.editor.renamedFiles = code.files;
    this.edits.workingCopy.setCode(code);
  }

  private open(path: string): void {
    this.point(path);
    (this.asset ? this.assetView.root : this.editor.view).focus();
  }

  private async putFileBack(): Promise<void> {
    const { path, original = "" } = this;
    const { student } = this.edits.workingCopy;
    const question = `Put back ${path} as it came, and lose ${student ? `${student}'s` : "your"} changes to it?`;
    if (!(await confirmAction(question, "Put back"))) return;
    this.editor.replace(original);
    this.editor.view.focus(); // the button goes
  }

  private async removeFile(): Promise<void> {
    const { path } = this;
    if (!(await confirmAction(`Remove ${path}?`, "Remove"))) return;
    this.edits.workingCopy.removeFile(path);
    this.editor.view.focus();
  }
}
