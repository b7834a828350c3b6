// The ways in which a user hands the page files.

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
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...event.dataTransfer.files];
    if (event.type === "drop" && files.length > 0) take(files);
  }
  for (const type of ["dragover", "drop"] as const)
    window.addEventListener(type, onDrag, { capture: true, signal });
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
