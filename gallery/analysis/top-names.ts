// The names that files declare at their top. In a page, they meet the window's.
import type { AnyNode } from "acorn";
import { recursive } from "acorn-walk";
import { CodeError, type Place } from "./files.ts";
import { declaredNames, isModule, withoutExport } from "./names.ts";
import { lineOf, type ParsedFile } from "./parse.ts";

/** No script can replace these, and to set location is to leave the page. */
const FIXED = /^(top|window|document)$/;

export interface TopName extends Place {
  name: string;
  /** It is a var or a function, which a page makes a field of its window. */
  isVar: boolean;
  /** It is in a module, so it meets the window only once it is in a Download. */
  isInModule: boolean;
}

/** Throws a CodeError for a name that a page would not let a script declare. */
export function topNamesOf({ path, tree }: ParsedFile): TopName[] {
  const isInModule = isModule(tree.body);
  const found = new Map<string, TopName>();
  function add(node: AnyNode, isVar: boolean): void {
    for (const name of declaredNames(node)) {
      const isRefused =
        name === "location" ||
        (FIXED.test(name) && !("kind" in node && node.kind === "var"));
      if (isRefused && !isInModule)
        throw new CodeError(
          `The browser already uses the name “${name}”. Give yours another name.`,
          { path, line: lineOf(node) },
        );
      if (!found.has(name))
        found.set(name, { name, path, line: lineOf(node), isVar, isInModule });
    }
  }

  // A var inside an if or a loop is at the top too.
  recursive(tree, undefined, {
    Function() {},
    Class() {},
    VariableDeclaration: (node) =>
      void (node.kind === "var" && add(node, true)),
  });
  for (const statement of tree.body) {
    const node = withoutExport(statement);
    add(node, node.type === "FunctionDeclaration");
  }
  return [...found.values()];
}
