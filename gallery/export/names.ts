import type { Node } from "acorn";
import { full } from "acorn-walk";
import { declaredNames } from "../analysis/names.ts";

/** Every variable and function that a node names, its own local ones too. */
export function mentionedNames(node: Node): Set<string> {
  const names = new Set<string>();
  full(node, (inner) => {
    if (inner.type === "Identifier") names.add(inner.name);
  });
  return names;
}

/** Every parameter, variable, function and class anywhere inside a node. */
export function localNames(node: Node): Set<string> {
  const names: string[] = [];
  full(node, (inner) => {
    if ("params" in inner) names.push(...inner.params.flatMap(declaredNames));
    if (inner.type.endsWith("Declaration")) names.push(...declaredNames(inner));
  });
  return new Set(names);
}
