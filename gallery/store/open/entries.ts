// The files that the user chose, or that are in their folder or their zip. None is read until it is wanted.
import { unzipSync, type UnzipFileInfo } from "fflate";
import { quoted, Refusal } from "../address/refusal";
import { withUnixLines } from "../saved-sketch";

export interface Entry {
  /** With / between its folders. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export function entryOf(file: File): Entry {
  async function read(): Promise<Uint8Array> {
    try {
      return new Uint8Array(await file.arrayBuffer());
    } catch {
      throw new Refusal(`${quoted(file.name)} could not be read.`);
    }
  }
  return {
    path: (file.webkitRelativePath || file.name).normalize(),
    size: file.size,
    read,
  };
}

/** The sizes are from the zip's own list. An entry never unpacks to more than that says. */
export async function entriesInZip(zip: Entry): Promise<Entry[]> {
  const bytes = await zip.read();
  function unzip(filter: (file: UnzipFileInfo) => boolean): Uint8Array[] {
    try {
      return Object.values(unzipSync(bytes, { filter }));
    } catch {
      throw new Refusal(
        `${quoted(zip.path)} is damaged, or has a password. Unpack it yourself, and open the folder.`,
      );
    }
  }
  const listed: UnzipFileInfo[] = [];
  unzip((file) => listed.push(file) < 0);
  return listed
    .map(({ name, size, originalSize }) => ({
      path: name.replaceAll("\\", "/").normalize(),
      size: Math.max(size, originalSize),
      read: async () => unzip((file) => file.name === name)[0],
    }))
    .filter(({ path }) => !path.endsWith("/"));
}

export async function readText(entry: Entry): Promise<string> {
  const bytes = await entry.read();
  const notText = new Refusal(
    `${quoted(entry.path)} is not UTF-8 text. Save it as UTF-8, and try again.`,
  );
  if (bytes.includes(0)) throw notText;
  try {
    return withUnixLines(
      new TextDecoder("utf-8", { fatal: true }).decode(bytes),
    );
  } catch {
    throw notText;
  }
}
