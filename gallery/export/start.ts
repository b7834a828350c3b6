import type { AnyNode, Function as FunctionNode } from "acorn";
import { findNodeAt } from "acorn-walk";
import { CodeError } from "../analysis/files.ts";
import type { ParsedFile } from "../analysis/parse.ts";
import { defaultName } from "./modules.ts";
import { declaredNames } from "../analysis/names.ts";

/** How a sketch gets going. */
export type Start =
  /** It exports a function, which the copy must give to p5. */
  | { kind: "function"; name: string; node: FunctionNode }
  /** It has setup and draw at its top level, and p5 finds them. */
  | { kind: "global" }
  /** It gives p5 a function itself. */
  | { kind: "new p5" };

const P5_CALLS = ["setup", "draw"];

export function findStart(sketch: ParsedFile): Start {
  if (contains(sketch.tree, startsP5)) return { kind: "new p5" };

  const exported = exportedFunctions(sketch);
  const main = exported.find(({ node }) =>
    contains(node.body, setsSetupOrDraw),
  );
  if (main) return { kind: "function", ...main };

  const names = sketch.tree.body.flatMap(declaredNames);
  if (names.some((name) => P5_CALLS.includes(name))) return { kind: "global" };
  if (exported.length > 0) return { kind: "function", ...exported[0] };

  throw new CodeError(
    "Nothing starts this sketch. It needs a setup or a draw function, or a line like: export function myGame(p) {",
    { path: sketch.path, line: 1 },
  );
}

/** The functions that a statement declares, in either of the usual two ways. */
export function declaredFunctions(
  statement: AnyNode,
): { name: string; node: FunctionNode }[] {
  if (statement.type === "FunctionDeclaration" && statement.id) {
    return [{ name: statement.id.name, node: statement }];
  }
  if (statement.type !== "VariableDeclaration") return [];
  return statement.declarations.flatMap(({ id, init }) =>
    id.type === "Identifier" && init && "params" in init
      ? [{ name: id.name, node: init }]
      : [],
  );
}

/** A file's exported functions, with the default one first. */
function exportedFunctions(
  file: ParsedFile,
): { name: string; node: FunctionNode }[] {
  const functions: { name: string; node: FunctionNode }[] = [];
  const names: string[] = [];
  for (const node of file.tree.body) {
    if (node.type === "ExportDefaultDeclaration") {
      const name = defaultName(file, node);
      names.unshift(name);
      if ("params" in node.declaration)
        functions.push({ name, node: node.declaration });
    } else if (node.type === "ExportNamedDeclaration") {
      names.push(
        ...declaredNames(node),
        ...node.specifiers.flatMap(({ local }) => declaredNames(local)),
      );
      if (node.declaration)
        functions.push(...declaredFunctions(node.declaration));
    } else {
      functions.push(...declaredFunctions(node));
    }
  }
  return names.flatMap((name) =>
    functions.filter((found) => found.name === name),
  );
}

function contains(
  root: AnyNode,
  isWanted: (node: AnyNode) => boolean,
): boolean {
  return (
    findNodeAt(root, undefined, undefined, (_, node) => isWanted(node)) !==
    undefined
  );
}

function startsP5(node: AnyNode): boolean {
  return (
    node.type === "NewExpression" &&
    declaredNames(node.callee)[0] === "p5" &&
    node.arguments.length > 0
  );
}

function setsSetupOrDraw(node: AnyNode): boolean {
  return (
    node.type === "AssignmentExpression" &&
    node.left.type === "MemberExpression" &&
    P5_CALLS.includes(declaredNames(node.left.property)[0])
  );
}
