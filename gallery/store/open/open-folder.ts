// Makes one sketch of a folder's files, and says what it left out.
import {
  findAsset,
  isWebAddress,
  kindOf,
  nameOf,
  type Assets,
} from "../../analysis/assets";
import type { Code, Files } from "../../analysis/files";
import { folderOf } from "../../analysis/imports";
import { quoted, Refusal } from "../address/refusal";
import { ASSET_PATH, assetFromBytes } from "../new-assets";
import { checkCodeSize } from "../saved-sketch";
import { readText, type Entry } from "./entries";
import { CODE, placeCode } from "./place-code";
import type { Script } from "./web-page";

/** The gallery has these itself. A project from the p5.js web editor comes with them. */
export const P5_ITSELF =
  /(^|\/)p5(\.(sound|dom)|-extras|[-._]?v?[\d.]+)?(\.min)?\.js$/i;

export interface Folder {
  code: Code;
  /** Each as a few words for the user. */
  leftOut: string[];
}

/** The paths start from the page, if there is one, and the scripts are that page's. */
export async function openFolder(
  all: Entry[],
  pageScripts?: Script[],
): Promise<Folder> {
  // A project serves its folder "public" as if it were the top.
  const isProject = all.some(({ path }) => /^vite\.config\.[jt]s$/.test(path));
  const entries = all.map((it) => ({
    ...it,
    path: isProject ? it.path.replace(/^public\//, "") : it.path,
    mayLoad: !isProject || /^(public|sketches\/libraries)\//.test(it.path),
  }));
  const paths = entries.map(({ path }) => path);
  const leftOut: string[] = [];
  const texts: Files = {};
  const page =
    pageScripts &&
    scriptsToRun(
      isProject ? pageScripts.filter((it) => it.src) : pageScripts,
      paths,
      texts,
      leftOut,
    );
  const scripts = page?.filter((path) => kindOf(path) !== "library");

  const codeEntries = entries.filter(
    ({ path }) =>
      CODE.test(path) && !kindOf(path) && !/\.(d|test)\.ts$/.test(path),
  );
  // Only an import can need a file that the page does not name.
  const mayImport = !scripts?.length || pageScripts?.some((it) => it.isModule);
  for (const entry of codeEntries)
    if (mayImport || scripts.includes(entry.path))
      texts[entry.path] = await readText(entry);
  if (Object.keys(texts).length === 0)
    throw new Refusal("There is no sketch here: no .js or .ts file was found.");
  const { used, ...code } = placeCode(
    texts,
    scripts?.length ? scripts : undefined,
  );
  checkCodeSize(code.files, "This sketch");

  const assets: Assets = {};
  const rank = ({ path }: Entry): number => page?.indexOf(path) ?? 0;
  for (const entry of entries.sort((a, b) => rank(a) - rank(b))) {
    const { path, mayLoad } = entry;
    const kind = kindOf(path);
    const isUnused = kind === "library" && !isProject && rank(entry) < 0;
    if (kind && mayLoad && !isUnused && ASSET_PATH.test(path))
      assets[path] = assetFromBytes(await entry.read());
    else if (!used.includes(path)) leftOut.push(path);
  }
  const hasAssets = Object.keys(assets).length > 0;
  return { code: { ...code, assets: hasAssets ? assets : undefined }, leftOut };
}

/** Their paths, in order. A script that is written in the page is added to the texts. */
function scriptsToRun(
  scripts: Script[],
  paths: string[],
  texts: Files,
  leftOut: string[],
): string[] {
  const found = scripts.flatMap(({ src, text }) => {
    if (src === "") {
      if (text.trim() === "") return [];
      const path = `page-script-${Object.keys(texts).length + 1}.js`;
      texts[path] = `${text.trim()}\n`;
      return path;
    }
    if (P5_ITSELF.test(src.replace(/[?#].*/, "")) || /\/p5(@[^/]*)?$/.test(src))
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

/** The page that is nearest the top. Throws a Refusal if the folder holds several sketches. */
export function findPage(entries: Entry[]): Entry | undefined {
  const depth = ({ path }: Entry): number => path.split("/").length;
  const pages = entries.filter(({ path }) => /\.html?$/i.test(path));
  const indexes = pages.filter(({ path }) => /^index\./i.test(nameOf(path)));
  const [first, second] = (indexes.length > 0 ? indexes : pages).sort(
    (a, b) => depth(a) - depth(b),
  );
  if (!second || depth(second) > depth(first)) return first;
  const [a, b] = [first, second].map(({ path }) =>
    quoted(
      folderOf(first.path) === folderOf(second.path) ? path : folderOf(path),
    ),
  );
  throw new Refusal(
    `There is more than one sketch here, such as ${a} and ${b}. Open one of them on its own.`,
  );
}
