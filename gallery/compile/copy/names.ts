import type { AnyNode, Node } from "acorn";
import { full } from "acorn-walk";

/** The names that a statement, or a pattern such as { x, y }, brings in. */
export function declaredNames(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "VariableDeclarator":
      return declaredNames(node.id);
    case "VariableDeclaration":
      return node.declarations.flatMap(declaredNames);
    case "ExportNamedDeclaration":
      return declaredNames(node.declaration);
    case "ObjectPattern":
      return node.properties.flatMap(declaredNames);
    case "Property":
      return declaredNames(node.value);
    case "ArrayPattern":
      return node.elements.flatMap(declaredNames);
    case "AssignmentPattern":
      return declaredNames(node.left);
    case "RestElement":
      return declaredNames(node.argument);
    default:
      return [];
  }
}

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
