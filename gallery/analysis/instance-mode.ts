// Finds the function that an instance-mode sketch hands to p5.
import type { AnyNode } from "acorn";
import { CodeError } from "./files.ts";
import {
  declaredBy,
  functionName,
  HANDLERS,
  nameIn,
  statementsOf,
  type FunctionNode,
} from "./names.ts";
import { lineOf, type ParsedFile } from "./parse.ts";

/** Whether a function is a sketch: it sets p.setup or p.draw on its argument. */
export function isSketch(node: FunctionNode): boolean {
  const p = node.params[0] && nameIn(node.params[0]);
  return statementsOf(node).some((statement) => setsHandler(statement, p));
}

function setsHandler(statement: AnyNode, p: string | undefined): boolean {
  if (statement.type !== "ExpressionStatement") return false;
  if (statement.expression.type !== "AssignmentExpression") return false;
  const { left } = statement.expression;
  return (
    left.type === "MemberExpression" &&
    nameIn(left.object) === p &&
    HANDLERS.includes(nameIn(left) ?? "")
  );
}

/** A helper such as makeBall(x) may have a draw of its own. */
function isMeantAsSketch(
  node: FunctionNode,
  parent: AnyNode,
  { code }: ParsedFile,
): boolean {
  const name = functionName(node, parent);
  const isExported =
    parent.type.startsWith("Export") && nameIn(node.params[0]) === "p";
  const isGivenToP5 =
    parent.type === "NewExpression"
      ? nameIn(parent.callee) === "p5"
      : code.includes(`new p5(${name}`);
  return isSketch(node) || isExported || isGivenToP5;
}

/** p5 would never call a "function setup()" that is inside a sketch. */
export function checkHandlers(
  node: FunctionNode,
  parent: AnyNode,
  file: ParsedFile,
): void {
  const p = node.params[0] && nameIn(node.params[0]);
  if (!p || !isMeantAsSketch(node, parent, file)) return;
  for (const { name, code } of declaredBy(statementsOf(node))) {
    if (!code || !HANDLERS.includes(name)) continue;
    const uses = file.code
      .slice(node.start, node.end)
      .replace(/\/\/.*|\/\*[^]*?\*\//g, "")
      .match(new RegExp(`\\b${name}\\b`, "g"));
    if (uses?.length !== 1) continue;
    throw new CodeError(
      `p5 will never call this ${name}, because it is inside the sketch's function. Write ${p}.${name} = () => { in its place.`,
      { path: file.path, line: lineOf(code) },
    );
  }
}
