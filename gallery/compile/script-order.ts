// A page says in which order a sketch's files run. A folder does not.
import { recursive } from "acorn-walk";
import type { Files } from "./files.ts";
import { folderOf } from "./imports.ts";
import { declaredNames, isModule } from "./names.ts";
import { parseFile, type ParsedFile } from "./parse.ts";

/**
 * Files with no import or export share their names, as the tabs of a Processing
 * sketch do. If the sketch is such a file, these are all of them in its folder,
 * in the order that they run. Otherwise it stands alone.
 */
export function tabsOf(sketch: ParsedFile, files: Files): ParsedFile[] {
  if (isModule(sketch.tree.body)) return [sketch];
  const others = Object.keys(files)
    .sort()
    .filter((path) => path !== sketch.path && /\.[jt]s$/.test(path))
    .filter((path) => folderOf(path) === folderOf(sketch.path))
    .map((path) => parseFile(path, files[path]))
    .filter(({ tree }) => !isModule(tree.body));
  return inOrderOfNeed([...others, sketch]);
}

/** The same order, but that each comes after those whose names it uses at once. */
function inOrderOfNeed(tabs: ParsedFile[]): ParsedFile[] {
  if (tabs.length === 1) return tabs;
  const ordered: ParsedFile[] = [];
  const seen = new Set<ParsedFile>();

  function visit(tab: ParsedFile): void {
    if (seen.has(tab)) return;
    seen.add(tab);
    const used = namesUsedAtOnce(tab);
    for (const other of tabs) {
      const names = other.tree.body.flatMap(declaredNames);
      if (names.some((name) => used.has(name))) visit(other);
    }
    ordered.push(tab);
  }

  tabs.forEach(visit);
  return ordered;
}

function namesUsedAtOnce({ tree }: ParsedFile): Set<string> {
  const names = new Set<string>();
  recursive(tree, undefined, {
    Function() {},
    PropertyDefinition() {},
    Identifier: ({ name }) => void names.add(name),
  });
  return names;
}
