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
  const code = entries.filter(
    (it) =>
      isCode(it) && it.size > 0 && !pages.some((page) => isOfPage(it, page)),
  );
  const starts: Start[] = [
    ...pages,
    ...(await findSetups(code)).map((start) => ({ start })),
  ];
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
    if (!PAGE.test(path) || builds.some((it) => path.startsWith(it))) continue;
    const scripts = scriptsOfSketch(path, await peekAt(start));
    if (scripts) pages.push({ start, scripts });
  }
  return pages;
}

function isOfPage({ path }: Entry, { start, scripts = [] }: Start): boolean {
  const folder = folderOf(start.path);
  return (
    path.startsWith(folder) ||
    scripts.some(({ src }) => plainPath(folder + src) === path)
  );
}

/** The files that start a sketch with no page. */
async function findSetups(code: Entry[]): Promise<Entry[]> {
  const setups = new Set<Entry>();
  for (const entry of code.filter(({ size }) => size <= LIBRARY_BYTES)) {
    // A file that cannot be read is refused when its sketch is opened.
    const text = await peekAt(entry).catch(() => "");
    if (hasSetup(entry.path, text)) setups.add(entry);
  }
  const isNamedSketch = ({ path }: Entry): boolean =>
    /^sketch\.\w+$/i.test(nameOf(path));
  // With a slip in the word setup, a file is still a sketch: by its name, or by the company that it keeps.
  return code.filter((entry) => {
    if (setups.has(entry)) return true;
    const beside = [...setups].filter(
      ({ path }) => folderOf(path) === folderOf(entry.path),
    );
    return beside.length === 0
      ? isNamedSketch(entry)
      : beside.length > 1 && !beside.some(isNamedSketch);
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
