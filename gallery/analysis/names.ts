// Small questions about a syntax tree.
import type { AnyNode } from "acorn";
import { recursive } from "acorn-walk";

export type FunctionNode = Extract<AnyNode, { params: unknown }>;

/** The functions of a sketch that p5 calls. */
export const HANDLERS = [
  "preload",
  "setup",
  "draw",
  "keyPressed",
  "keyReleased",
  "keyTyped",
  "mousePressed",
  "mouseReleased",
  "mouseClicked",
  "doubleClicked",
  "mouseMoved",
  "mouseDragged",
  "mouseWheel",
  "touchStarted",
  "touchMoved",
  "touchEnded",
];

export function isFunction(node?: AnyNode | null): node is FunctionNode {
  return node != null && "params" in node;
}

export function isModule(statements: AnyNode[]): boolean {
  return statements.some(({ type }) => /^(Import|Export)/.test(type));
}

export function isStrict(statements: AnyNode[]): boolean {
  return statements.some(
    (node) => "directive" in node && node.directive === "use strict",
  );
}

/** The statement itself, or the declaration that follows its "export". */
export function withoutExport(node: AnyNode): AnyNode {
  return "declaration" in node && node.declaration ? node.declaration : node;
}

/** The name that this node says: "x" for both x and p.x. */
export function nameIn(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "MemberExpression" && !node.computed)
    return nameIn(node.property);
  return undefined;
}

/** The text that this node spells out, in any kind of quotes. */
export function textIn(node?: AnyNode): string | undefined {
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0)
    return node.quasis[0].value.cooked ?? undefined;
  return node?.type === "Literal" && typeof node.value === "string"
    ? node.value
    : undefined;
}

/** A function's own name, or else the name that its parent gives it. */
export function functionName(
  node: FunctionNode,
  parent?: AnyNode,
): string | undefined {
  if (parent?.type === "AssignmentExpression") return nameIn(parent.left);
  if (parent?.type === "VariableDeclarator") return nameIn(parent.id);
  if (parent?.type === "MethodDefinition") return nameIn(parent.key);
  return node.id?.name;
}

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

export interface Declared {
  name: string;
  isConstant: boolean;
  /** The function that it is declared as, if it is one. */
  code?: FunctionNode;
  /** What a variable is given at first. */
  value?: AnyNode | null;
  statement: AnyNode;
}

/** The variables and functions that these statements themselves declare. */
export function declaredBy(statements: AnyNode[]): Declared[] {
  return statements.map(withoutExport).flatMap((statement): Declared[] => {
    if (statement.type === "FunctionDeclaration" && statement.id) {
      const { name } = statement.id;
      return [{ name, isConstant: false, code: statement, statement }];
    }
    if (statement.type !== "VariableDeclaration") return [];
    const isConstant = statement.kind === "const";
    return statement.declarations.flatMap(({ id, init: value }) => {
      const code = isFunction(value) ? value : undefined;
      const names = declaredNames(id);
      return names.map((name) => ({
        name,
        isConstant,
        code,
        value,
        statement,
      }));
    });
  });
}

export function statementsOf(node: FunctionNode): AnyNode[] {
  return node.body.type === "BlockStatement" ? node.body.body : [];
}

/** Whether a function inside this one shares its name with another, or with a var. */
export function redeclaresFunction(node: FunctionNode): boolean {
  const functions = statementsOf(node)
    .filter(({ type }) => type === "FunctionDeclaration")
    .flatMap(declaredNames);
  if (functions.length === 0) return false;
  const names = [...functions];
  recursive(node.body, undefined, {
    Function() {},
    VariableDeclaration(declaration) {
      if (declaration.kind === "var") names.push(...declaredNames(declaration));
    },
  });
  return functions.some((it) => names.indexOf(it) !== names.lastIndexOf(it));
}
