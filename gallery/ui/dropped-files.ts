// The files of a drop. Those of a folder are each named by their path.
// There are two ways to walk a folder. In Chrome, entries fail on a page from disk,
// and handles are missing on plain http. Firefox and Safari have only entries.
import { CLUTTER } from "../store/open/clutter";

type Item = DataTransferItem & {
  getAsFileSystemHandle?(): Promise<FileSystemHandle>;
};

/** Call it during the event: afterwards, the items are gone. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const files = [...items].map(async (item: Item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    const handle = await item.getAsFileSystemHandle?.();
    return filesIn(handle ?? entry, entry.name);
  });
  return (await Promise.all(files)).flat();
}

type Place = FileSystemHandle | FileSystemEntry;

async function filesIn(place: Place, path: string): Promise<File[]> {
  if (CLUTTER.test(path)) return [];
  const contents = await ("kind" in place
    ? openHandle(place)
    : openEntry(place));
  if (contents instanceof File) return [new File([contents], path)];
  contents.sort((a, b) => a.name.localeCompare(b.name));
  const files = contents.map((it) => filesIn(it, `${path}/${it.name}`));
  return (await Promise.all(files)).flat();
}

async function openHandle(handle: FileSystemHandle): Promise<File | Place[]> {
  if (handle instanceof FileSystemFileHandle) return handle.getFile();
  const all: Place[] = [];
  for await (const it of (handle as FileSystemDirectoryHandle).values())
    all.push(it);
  return all;
}

async function openEntry(entry: FileSystemEntry): Promise<File | Place[]> {
  if (entry.isFile)
    return new Promise((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const all: Place[] = [];
  while (true) {
    const batch = await new Promise<Place[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return all;
    all.push(...batch);
  }
}
