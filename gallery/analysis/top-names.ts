// The names that files declare at their top. In a page, they meet the window's.
import type { AnyNode } from "acorn";
import { recursive } from "acorn-walk";
import type { Place } from "./files.ts";
import { declaredNames, isModule, nameIn } from "./names.ts";
import { varsSetByP5 } from "./page-names.ts";
import { lineOf, type ParsedFile } from "./parse.ts";

export interface TopName extends Place {
  name: string;
  /** It is a var or a function, which a page makes a field of its window. */
  isVar: boolean;
  /** It is in a module, so it meets the window only once it is in a Download. */
  isInModule: boolean;
}

export function topNamesOf(file: ParsedFile): TopName[] {
  const { path, tree } = file;
  const isInModule = isModule(tree.body);
  const p5sOwn = varsSetByP5(file).map(({ id }) => nameIn(id));
  const found = new Map<string, TopName>();
  function add(node: AnyNode, isVar: boolean): void {
    for (const name of declaredNames(node)) {
      if (!found.has(name) && !p5sOwn.includes(name))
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
    const node =
      ("declaration" in statement && statement.declaration) || statement;
    add(node, node.type === "FunctionDeclaration");
  }
  return [...found.values()];
}
