// Finds the function that an instance-mode sketch hands to p5.
import type { AnyNode } from "acorn";
import { HANDLERS, nameIn, statementsOf, type FunctionNode } from "./names.ts";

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
