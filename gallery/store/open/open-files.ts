// Open: a saved file, a Download, or a sketch's files, one by one or as a folder or a zip.
import { kindOf, nameOf } from "../../analysis/assets";
import type { Code, Files } from "../../analysis/files";
import { folderOf, withImported } from "../../analysis/imports";
import { OWN_GAME } from "../kind";
import { LIMITS, quoted, Refusal } from "../address/refusal";
import type { AssignmentMark } from "../assignment";
import { checkAssetSizes, MOST_FILE_BYTES, sizesOf } from "../new-assets";
import { OWN_FOLDER } from "../own-sketch";
import {
  checkCodeSize,
  LONGEST_NAME,
  OWN_NAME,
  readSavedSketch,
  type SavedSketch,
} from "../saved-sketch";
import { withCommas } from "../with-commas";
import { entriesInZip, entryOf, readText, type Entry } from "./entries";
import { findPage, openFolder, P5_ITSELF } from "./open-folder";
import { CODE } from "./place-code";
import { readWebPage, type WebPage } from "./web-page";

/** A character takes up to three bytes, and JSON adds some. */
const MOST_CODE_BYTES = 4 * LIMITS.codeLength;
/** What systems and tools put in a folder by themselves. */
const CLUTTER =
  /(^|\/)(__MACOSX|node_modules|\.[^/]+|Thumbs\.db|desktop\.ini)(\/|$)/;
const SAVED = /\.(json|txt)$/i;

export type Opened = SavedSketch & {
  /** The files that are not in the sketch, each as a few words for the user. */
  leftOut?: string[];
  /** A Download has no checks in it, but says which assignment it was made from. */
  downloadOf?: AssignmentMark;
};

/** The sketch may import the gallery's own files. Throws a Refusal. */
export async function openFiles(
  chosen: File[],
  galleryFiles: Files,
): Promise<Opened> {
  const { all, name } = await listEntries(chosen);
  const tidy = all.filter(({ path }) => !CLUTTER.test(path));
  const entries = tidy.filter(({ path }) => !P5_ITSELF.test(path));
  if (entries.length === 0)
    throw new Refusal(
      tidy.length > 0
        ? "That is p5 itself. Choose your own sketch.js."
        : "There are no files in that.",
    );
  for (const entry of entries) checkEntry(entry, entries.length);

  const pageEntry = findPage(entries);
  if (!pageEntry && !entries.some(isCode)) return openSaved(entries);
  const page = pageEntry && readWebPage(await readText(pageEntry));
  if (page?.game) return openDownload(page, codeOfDownload(page.game));

  checkAssetSizes(
    entries.map(({ size }) => size),
    name ? quoted(name) : "This sketch",
  );
  const top = pageEntry ? folderOf(pageEntry.path) : folderOfAll(entries);
  const inside = entries
    .filter((it) => it !== pageEntry && it.path.startsWith(top))
    .map((it) => ({ ...it, path: it.path.slice(top.length) }));
  const { code, leftOut } = await openFolder(inside, page?.scripts);
  code.files = withImported(code.files, galleryFiles);

  const others = tidy.filter(
    (it) => !entries.includes(it) || !it.path.startsWith(top),
  );
  leftOut.push(...others.map(({ path }) => nameOf(path)));
  if (pageEntry) leftOut.push(`the rest of ${nameOf(pageEntry.path)}`);
  const stem = nameOf(code.sketchPath).replace(CODE, "");
  return { ...asOwn(name || (stem === "sketch" ? "" : stem), code), leftOut };
}

/** With the name of the zip or the folder, if it was one. */
async function listEntries(
  chosen: File[],
): Promise<{ all: Entry[]; name: string }> {
  const all = chosen.map(entryOf);
  const zip = all.find(({ path }) => /^[^/]+\.zip$/i.test(path));
  if (!zip) return { all, name: /^[^/]+(?=\/)/.exec(all[0].path)?.[0] ?? "" };
  if (all.length > 1)
    throw new Refusal(`Open a zip such as ${quoted(zip.path)} on its own.`);
  checkEntry(zip, 1);
  // The p5.js web editor adds the date, and GitHub the branch.
  const name = zip.path.replace(
    /(_\d{4}(_\d\d){5}|-main|-master)?( \(\d+\))?\.zip$/i,
    "",
  );
  return { all: await entriesInZip(zip), name: name.replaceAll("_", " ") };
}

function isCode({ path }: Entry): boolean {
  return CODE.test(path) && !kindOf(path);
}

function checkEntry(entry: Entry, count: number): void {
  const { path, size } = entry;
  const isChosen = !path.includes("/");
  if (size === 0 && count === 1) throw new Refusal(`${quoted(path)} is empty.`);
  if (isChosen && count > 1 && /\.arcade\b.*\.json$/i.test(path))
    throw new Refusal(`Open a saved file such as ${quoted(path)} on its own.`);
  if (size > MOST_FILE_BYTES)
    throw new Refusal(
      `${quoted(path)} is too large: the limit is ${LIMITS.assetMegabytes} MB of files.`,
    );
  if (isChosen && isCode(entry) && size > MOST_CODE_BYTES)
    throw new Refusal(
      `${quoted(path)} is too large: the limit is ${withCommas(LIMITS.codeLength)} characters of code.`,
    );
}

async function openSaved(entries: Entry[]): Promise<SavedSketch> {
  const saved = entries.find(({ path }) => SAVED.test(path));
  if (!saved)
    throw new Refusal(
      `${quoted(entries[0].path)} is not a kind of file that Open reads on its own. It reads a file from Save or Download, or a sketch's files, its folder or its zip. To add a picture or a sound, open a sketch and drop it there.`,
    );
  if (entries.length > 1)
    throw new Refusal(
      `Open a saved file such as ${quoted(saved.path)} on its own.`,
    );
  return readSavedSketch(await readText(saved), quoted(saved.path));
}

function openDownload(
  { title, author, assignment }: WebPage,
  code: Code,
): Opened {
  const [id, version = ""] = assignment.split(" ");
  return {
    ...asOwn(title, code),
    student: author.trim().slice(0, LONGEST_NAME) || undefined,
    downloadOf: id ? { id, version } : undefined,
  };
}

function codeOfDownload({
  text,
  assets,
  buttons,
}: NonNullable<WebPage["game"]>): Code {
  const sketchPath = `${OWN_FOLDER}sketch.js`;
  const files = { [sketchPath]: text };
  checkCodeSize(files, "This Download");
  checkAssetSizes(sizesOf(assets), "This Download");
  const hasAssets = Object.keys(assets).length > 0;
  return { files, sketchPath, buttons, assets: hasAssets ? assets : undefined };
}

function asOwn(name: string, code: Code): SavedSketch {
  const long = Object.keys(code.files).find((path) => path.length > 200);
  if (long)
    throw new Refusal(`The name of ${quoted(nameOf(long))} is too long.`);
  return {
    name: name.trim().slice(0, LONGEST_NAME) || OWN_NAME,
    kind: "own",
    game: OWN_GAME,
    code,
  };
}

/** The deepest folder that holds them all. */
function folderOfAll(entries: Entry[]): string {
  let top = folderOf(entries[0].path);
  while (!entries.every(({ path }) => path.startsWith(top)))
    top = folderOf(top.slice(0, -1));
  return top;
}
