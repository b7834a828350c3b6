// What must be settled about a file before the compiler reads it.
import ts from "typescript";
import { HANDLERS } from "../names";
import { nodesIn } from "./syntax";

export interface PreparedFile {
  /** The file's text, with a type for the sketch's p if it had none. */
  text: string;
  /** Where that type was put in, and how long it is. */
  added: { at: number; length: number };
  /** With none, it is checked as JavaScript, whatever the end of its name. */
  hasTypes: boolean;
  isModule: boolean;
}

/** In instance mode, it is told what the sketch calls its p. */
export function prepare(text: string, pName?: string): PreparedFile {
  const tree = ts.createSourceFile("a.ts", text, ts.ScriptTarget.Latest, true);
  const nodes = nodesIn(tree);
  const p = nodes
    .filter(ts.isParameter)
    .find((it) => it.name.getText() === pName && isGivenHandlers(it));
  // The p of "p => {}" has no brackets, so a comment gives its type.
  const type = p && !p.type ? "/** @type {p5} */" : "";
  const at = p?.getStart() ?? 0;
  return {
    text: text.slice(0, at) + type + text.slice(at),
    added: { at, length: type.length },
    hasTypes: nodes.some(isTypeScript),
    isModule: ts.isExternalModule(tree),
  };
}

/** Whether its function has a line such as p.draw = …. */
function isGivenHandlers({ name, parent }: ts.ParameterDeclaration): boolean {
  const body = "body" in parent ? parent.body : undefined;
  if (!body || !ts.isBlock(body)) return false;
  const starts = HANDLERS.map((handler) => `${name.getText()}.${handler}`);
  return body.statements
    .filter(ts.isExpressionStatement)
    .map(({ expression }) => expression)
    .some(
      (it) => ts.isBinaryExpression(it) && starts.includes(it.left.getText()),
    );
}

function isTypeScript(node: ts.Node): boolean {
  const hasType = "type" in node && node.type !== undefined;
  return (
    hasType || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node)
  );
}
