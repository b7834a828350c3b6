// A page says in which order a sketch's files run. A folder does not.
import { recursive } from "acorn-walk";
import { declaredNames } from "./names.ts";
import type { ParsedFile } from "./parse.ts";

/** The same order, but that each comes after those whose names it uses at once. */
export function inOrderOfNeed(tabs: ParsedFile[]): ParsedFile[] {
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
