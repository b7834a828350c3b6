// The ways in which a user hands the page files.
import { CLUTTER } from "../store/open/clutter";

type Take = (files: File[]) => unknown;

export function onFilesChosen(input: HTMLInputElement, take: Take): void {
  input.addEventListener("change", async () => {
    const files = [...(input.files ?? [])];
    if (files.length > 0) await take(files);
    input.value = ""; // so that the same file, mended, can be chosen again
  });
}

/** Anywhere on the page, and before the editor can take them for text. */
export function onFilesDropped(take: Take, signal: AbortSignal): void {
  async function onDrag(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== "drop") return;
    // The items can be read only during the event.
    const dropped = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
    });
    const files = (await Promise.all(dropped)).flat();
    if (files.length > 0) take(files);
  }
  for (const type of ["dragover", "drop"] as const)
    window.addEventListener(type, onDrag, { capture: true, signal });
}

/** All the files of a folder, each named by its path. An empty folder gives an empty file, so that it is answered. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  const path = entry.fullPath.slice(1);
  if (CLUTTER.test(path)) return [];
  if (entry.isFile) {
    const file = await new Promise<Blob>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(new Blob())),
    );
    return [new File([file], path)];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  const entries: FileSystemEntry[] = [];
  for (let batch; (batch = await nextBatch()).length > 0;)
    entries.push(...batch);
  entries.sort((a, b) => a.name.localeCompare(b.name));
  const files = (await Promise.all(entries.map(filesIn))).flat();
  return files.length > 0 ? files : [new File([], path)];
}

export function onFilesPasted(take: Take, signal: AbortSignal): void {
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
