import type { AnyNode } from "acorn";
import { declaredBy, declaredNames, isFunction } from "./names.ts";

/**
 * The local variables that can be read just before a node runs, outermost
 * first. The path leads from the top of its file to the node.
 */
export function localsAt(
  path: AnyNode[],
  sketchFunctions: AnyNode[],
): string[] {
  const names: string[] = [];
  // A name that is declared further down its block cannot be read yet.
  const hidden = new Set<string>();
  function add(found: string[]): void {
    names.unshift(...found.filter((name) => !hidden.has(name)));
    found.forEach((name) => hidden.add(name));
  }

  for (let depth = path.length - 2; depth > 0; depth--) {
    const [parent, node, child] = path.slice(depth - 1, depth + 2);
    // What the sketch's own function declares is the game's, not local.
    if (sketchFunctions.includes(parent)) break;

    if (isFunction(node)) {
      add(node.params.flatMap(declaredNames));
      if (
        parent.type === "MethodDefinition" &&
        hasThis(parent, path[depth - 3])
      )
        add(["this"]);
      if (node.type !== "ArrowFunctionExpression") break;
    } else if (node.type === "BlockStatement" || node.type === "SwitchCase") {
      const statements: AnyNode[] =
        "body" in node ? node.body : node.consequent;
      const before = declaredBy(
        statements.filter(({ end }) => end <= child.start),
      );
      add(before.filter(({ code }) => !code).map(({ name }) => name));
      statements.flatMap(declaredNames).forEach((name) => hidden.add(name));
    } else if ("body" in node && node.body === child) {
      if ("init" in node)
        add(
          declaredNames(node.init).filter(
            () => node.init?.type === "VariableDeclaration",
          ),
        );
      if ("left" in node && node.left.type === "VariableDeclaration")
        add(declaredNames(node.left));
    }
  }
  return names;
}

/** In the constructor of a class that extends another, "this" may not be there yet. */
function hasThis(
  method: Extract<AnyNode, { type: "MethodDefinition" }>,
  owner: AnyNode,
): boolean {
  return (
    method.kind !== "constructor" ||
    !("superClass" in owner && owner.superClass)
  );
}
