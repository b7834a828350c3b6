// Makes one sketch of a folder's files, and says what it left out.
import {
  findAsset,
  isWebAddress,
  kindOf,
  nameOf,
  type Assets,
} from "../../analysis/assets";
import type { Files } from "../../analysis/files";
import { folderOf, withImported } from "../../analysis/imports";
import { LIMITS, quoted, Refusal } from "../address/refusal";
import { ASSET_PATH, assetFromBytes, checkAssetSizes } from "../new-assets";
import { checkCodeSize } from "../saved-sketch";
import { withCommas } from "../with-commas";
import { P5_ITSELF } from "./clutter";
import { quotedName, readText, totalSize, type Entry } from "./entries";
import { PROJECT_FILE, type SketchFiles } from "./find-sketches";
import { asOwn, workAt, type Finding } from "./opened";
import { isCode, LIBRARY_BYTES, placeCode } from "./place-code";
import { scriptsIn, type Script } from "./web-page";

export { P5_ITSELF };

/** A character takes up to three bytes, and JSON adds some. */
const MOST_CODE_BYTES = 4 * LIMITS.codeLength;
/** The web editor adds these to p5 2, to give it back what p5 1 has. */
const P5_ADD_ON = /(^|\/)(preload|shapes|data|events)\.js$/;

/** A file by its path from the page, or from the top of a folder that has none. */
interface Part extends Entry {
  /** It is above the page's folder, as in "../img/a.jpg". */
  isOutside: boolean;
}

/** Throws a Refusal. */
export async function openFolder(
  sketch: SketchFiles,
  galleryFiles: Files,
): Promise<Finding> {
  const { start, name } = sketch;
  const all = partsOf(sketch);
  const isProject = all.some(({ path }) => PROJECT_FILE.test(path));
  const parts = all.filter(({ path }) => !P5_ITSELF.test(path));
  const checkSizes = (some: Part[]): void =>
    checkAssetSizes(
      some.map(({ size }) => size),
      name ? quoted(name) : "This sketch",
    );
  checkSizes(
    parts.filter((it) => !it.isOutside && (isCode(it) || kindOf(it.path))),
  );

  const leftOut: string[] = [];
  const texts: Files = {};
  const page =
    sketch.scripts &&
    scriptsIn(await readText(start)).filter((it) => it.src || !isProject);
  const order = page && scriptsToRun(page, parts, texts, leftOut);
  // Only an import can need a file that the page does not name.
  const mayImport = !order?.length || page?.some((it) => it.isModule);
  const wanted = parts.filter(
    (it) => isCode(it) && (mayImport || order.includes(it.path)),
  );
  const libraries = isProject
    ? []
    : librariesAmong(wanted, Object.keys(texts).length > 0);
  for (const part of wanted.filter((it) => !libraries.includes(it))) {
    const text = await readCode(part);
    if (!P5_ADD_ON.test(part.path) || !text.includes("p5.registerAddon("))
      texts[part.path] = text;
  }
  if (Object.keys(texts).length === 0)
    throw new Refusal(
      `There is no sketch here: ${quotedName(start)} came with no .js or .ts file.`,
    );
  const scripts = order?.filter((path) => path in texts);
  const { used, ...code } = placeCode(
    texts,
    scripts?.length ? scripts : undefined,
  );
  checkCodeSize(code.files, "This sketch");

  const allText = Object.values(code.files).join("\n");
  const rank = ({ path }: Part): number => order?.indexOf(path) ?? 0;
  function isAsset(part: Part): boolean {
    const { path, isOutside } = part;
    const kind = libraries.includes(part) ? "library" : kindOf(path);
    if (!kind || !ASSET_PATH.test(path)) return false;
    if (isProject) return /^(public|sketches\/libraries)\//.test(path);
    if (kind === "library") return rank(part) >= 0;
    return !isOutside || allText.includes(`/${path.split("/")[0]}`);
  }
  const taken = parts.filter(isAsset).sort((a, b) => rank(a) - rank(b));
  checkSizes(taken);
  const assets: Assets = {};
  for (const part of taken)
    assets[assetPath(part, isProject)] = assetFromBytes(await part.read());

  const others = [...parts, ...all.filter((it) => !parts.includes(it))];
  for (const part of others)
    if (!taken.includes(part) && !used.includes(part.path))
      leftOut.push(part.path);
  if (page) leftOut.push(`the rest of ${nameOf(start.path)}`);
  const whole = {
    ...code,
    files: withImported(code.files, galleryFiles),
    assets: taken.length > 0 ? assets : undefined,
  };
  const stem = nameOf(start.path).replace(/^(sketch|index)\.\w+$|\.\w+$/i, "");
  return workAt(start.source, asOwn(name || stem, whole), leftOut);
}

function partsOf({ start, scripts, files }: SketchFiles): Part[] {
  const entries = scripts
    ? files
    : [...files, start].sort((a, b) => a.path.localeCompare(b.path));
  const home = scripts ? folderOf(start.path) : folderOfAll(entries);
  const parts = entries.map((entry) => {
    const shared = folderOfAll([{ path: home }, entry]);
    return {
      ...entry,
      path: entry.path.slice(shared.length),
      isOutside: shared !== home,
    };
  });
  // Of two that now have one path, the page's own keeps it.
  const inside = new Set(
    parts.filter((it) => !it.isOutside).map(({ path }) => path),
  );
  return parts.map((it) =>
    it.isOutside && inside.has(it.path) ? { ...it, path: `../${it.path}` } : it,
  );
}

/** The deepest folder that holds them all. */
function folderOfAll(entries: { path: string }[]): string {
  let top = folderOf(entries[0].path);
  while (!entries.every(({ path }) => path.startsWith(top)))
    top = folderOf(top.slice(0, -1));
  return top;
}

/** Where there is too much code, the large scripts beside a small one are libraries. */
function librariesAmong(code: Part[], hasScriptInPage: boolean): Part[] {
  const large = code.filter(
    ({ path, size }) => size > LIBRARY_BYTES && /\.js$/i.test(path),
  );
  const hasSmall = hasScriptInPage || large.length < code.length;
  return hasSmall && totalSize(code) > LIMITS.codeLength ? large : [];
}

function readCode(part: Part): Promise<string> {
  if (part.size > MOST_CODE_BYTES)
    throw new Refusal(
      `${quotedName(part)} is too large: the limit is ${withCommas(LIMITS.codeLength)} characters of code.`,
    );
  return readText(part);
}

/** A project serves its folder "public" as the top. A library is known by a name such as toxiclibs.min.js. */
function assetPath({ path }: Part, isProject: boolean): string {
  if (!kindOf(path)) return path.replace(/\.js$/i, ".min.js");
  return isProject ? path.replace(/^public\//, "") : path;
}

/** Their paths, in order. A script that is written in the page is added to the texts. */
function scriptsToRun(
  scripts: Script[],
  parts: Part[],
  texts: Files,
  leftOut: string[],
): string[] {
  const paths = parts.map(({ path }) => path);
  const found = scripts.flatMap(({ src, text }) => {
    if (src === "") {
      if (text.trim() === "") return [];
      const path = `page-script-${Object.keys(texts).length + 1}.js`;
      texts[path] = `${text.trim()}\n`;
      return path;
    }
    if (
      P5_ITSELF.test(src.replace(/[?#].*/, "")) ||
      /\/p5(@[^/]*)?$|\/p5\.js-compatibility\b/.test(src)
    )
      return [];
    // Files that are chosen one by one have lost their folders.
    const path = findScript(src, paths) ?? findScript(nameOf(src), paths);
    if (!path)
      leftOut.push(
        `${nameOf(src)} (${isWebAddress(src) ? "on the web: download it, and add the file" : "not found"})`,
      );
    return path ?? [];
  });
  return [...new Set(found)];
}

/** On Windows and a Mac, a page finds its scripts whatever their capitals. */
function findScript(src: string, paths: string[]): string | undefined {
  return (
    findAsset(src, paths) ??
    paths.find((path) => findAsset(src.toLowerCase(), [path.toLowerCase()]))
  );
}
