// Finds each sketch among some files, and the folder that belongs to it.
import { nameOf } from "../../analysis/assets";
import { plainPath } from "../../analysis/files";
import { folderOf } from "../../analysis/imports";
import { peekAt, type Entry } from "./entries";
import { hasSetup, isCode, LIBRARY_BYTES } from "./place-code";
import { scriptsIn, type Script } from "./web-page";

export const PAGE = /\.html?$/i;
/** The folder that has this is a project, as the command writes one. */
export const PROJECT_FILE = /^vite\.config\.[jt]s$/;

export interface SketchFiles {
  /** Its page or, where there is none, its file with setup. */
  start: Entry;
  /** Those of its page. */
  scripts?: Script[];
  /** The rest of its folder. */
  files: Entry[];
  /** That of its folder, or of the zip that holds it alone. It may be empty. */
  name: string;
}

type Start = Pick<SketchFiles, "start" | "scripts">;

/** The other works are the saved files and the like that lie among these entries. */
export async function findSketches(
  entries: Entry[],
  otherWorks: Entry[],
  zipName: string,
): Promise<SketchFiles[]> {
  const pages = await findPages(entries);
  const ofPages = new Set(pages.flatMap((page) => codeOfPage(page, entries)));
  const code = entries.filter(
    (it) => isCode(it) && it.size > 0 && !ofPages.has(it),
  );
  const setups = await findSetups(code);
  const starts: Start[] = [...pages, ...setups.map((start) => ({ start }))];
  if (starts.length === 0 && code.length > 0) starts.push({ start: code[0] });

  const works = new Set([...otherWorks, ...starts.map(({ start }) => start)]);
  const paths = [...works].map(({ path }) => path);
  const tops = starts.map(({ start }) => topOf(start.path, paths));
  return starts.map(({ start, scripts }, index) => {
    const top = tops[index];
    // A page says which scripts it runs. Without one, a sketch further down keeps its own.
    const inner = scripts
      ? []
      : tops.filter((it) => it !== top && it.startsWith(top));
    const files = entries.filter(
      (it) =>
        it.path.startsWith(top) &&
        !works.has(it) &&
        !inner.some((other) => it.path.startsWith(other)),
    );
    const isAlone = tops.indexOf(top) === tops.lastIndexOf(top);
    const name =
      nameOf(top.slice(0, -1)) || zipName || chosenFolder([start, ...files]);
    return { start, scripts, files, name: isAlone ? name : "" };
  });
}

/** The scripts of a page, if it is a sketch's. */
export function scriptsOfSketch(
  path: string,
  html: string,
): Script[] | undefined {
  const scripts = scriptsIn(html);
  const isSign = ({ src, text }: Script): boolean =>
    /^index\./i.test(nameOf(path)) ||
    /p5|sketch/i.test(src) ||
    hasSetup("page.js", text);
  return scripts.some(isSign) ? scripts : undefined;
}

async function findPages(entries: Entry[]): Promise<Start[]> {
  const builds = entries
    .filter(({ path }) => PROJECT_FILE.test(nameOf(path)))
    .map(({ path }) => `${folderOf(path)}dist/`);
  const pages: Start[] = [];
  for (const start of entries) {
    const { path } = start;
    const isBuilt = builds.some((it) => path.startsWith(it));
    if (!PAGE.test(path) || start.size === 0 || isBuilt) continue;
    const scripts = scriptsOfSketch(path, await peekAt(start));
    if (scripts) pages.push({ start, scripts });
  }
  return pages;
}

/** What is beside a page, or is named by it. A module may import any file below it. */
function codeOfPage({ start, scripts = [] }: Start, entries: Entry[]): Entry[] {
  const folder = folderOf(start.path);
  const isModule = scripts.some((it) => it.isModule);
  const named = scripts.map(({ src }) =>
    plainPath(folder + src.replace(/[?#].*/, "")).toLowerCase(),
  );
  return entries.filter(({ path }) => {
    const isBelow = path.startsWith(folder);
    const isBeside = isBelow && !path.includes("/", folder.length);
    return (
      isBeside || (isBelow && isModule) || named.includes(path.toLowerCase())
    );
  });
}

/** The files that start a sketch with no page. */
async function findSetups(code: Entry[]): Promise<Entry[]> {
  const setups = new Map<string, Entry[]>();
  const setupsBeside = ({ path }: Entry): Entry[] =>
    setups.get(folderOf(path)) ?? [];
  for (const entry of code.filter(({ size }) => size <= LIBRARY_BYTES)) {
    // A file that cannot be read is refused when its sketch is opened.
    const text = await peekAt(entry).catch(() => "");
    if (hasSetup(entry.path, text))
      setups.set(folderOf(entry.path), [...setupsBeside(entry), entry]);
  }
  const isNamedSketch = ({ path }: Entry): boolean =>
    /(^|\/)sketch\.\w+$/i.test(path);
  // A file whose setup is misspelt is still a sketch if it is called sketch.js,
  // or if it lies among a class's files, which are a sketch each.
  return code.filter((entry) => {
    const beside = setupsBeside(entry);
    if (beside.length === 0) return isNamedSketch(entry);
    const isClass = beside.length > 1 && !beside.some(isNamedSketch);
    return isClass || beside.includes(entry);
  });
}

/** The highest folder round a sketch's own that takes in no other work. */
function topOf(path: string, works: string[]): string {
  let top = folderOf(path);
  const others = works.filter((it) => !it.startsWith(top));
  while (top !== "") {
    const above = folderOf(top.slice(0, -1));
    if (others.some((it) => it.startsWith(above))) break;
    top = above;
  }
  return top;
}

function chosenFolder(entries: Entry[]): string {
  const [name] = entries[0].path.split("/");
  return entries.every(({ path }) => path.startsWith(`${name}/`)) ? name : "";
}
