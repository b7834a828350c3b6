// The ways in which a user hands the page files.
import type { Scope } from "../workspace/scope";
import { droppedFiles } from "./dropped-files";

type Take = (files: File[]) => unknown;

/** Anywhere on the page, and before the editor can take them for text. */
export function onFilesDropped(
  take: Take,
  { leaving: signal, problem }: Scope,
): void {
  async function onDrag(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== "drop") return;
    const files = await droppedFiles(event.dataTransfer).catch(() => undefined);
    if (signal.aborted) return;
    if (!files)
      problem.value =
        "That folder could not be read. Make a zip of it, and drop that.";
    else if (files.length === 0) problem.value = "There are no files in that.";
    else take(files);
  }
  for (const type of ["dragover", "drop"] as const)
    window.addEventListener(type, onDrag, { capture: true, signal });
}

export function onFilesPasted(take: Take, { leaving: signal }: Scope): void {
  function onPaste(event: ClipboardEvent): void {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // Text from a word processor comes with a picture of itself.
    const isText = ["text/plain", "text/html"].every((it) =>
      [...types].includes(it),
    );
    if (files.length === 0 || isText) return;
    event.preventDefault();
    event.stopPropagation();
    take([...files]);
  }
  window.addEventListener("paste", onPaste, { capture: true, signal });
}
