// Lines that the compiler allows, but that are hardly ever what was meant.
import ts from "typescript";
import { HANDLERS } from "../compile/names";
import { nearest } from "../compile/nearest";
import type { CheckedFile } from "./checked-file";
import { hasOperator, shortText, type Finding } from "./syntax";

type Rule = (node: ts.Node, file: CheckedFile) => string | undefined;

const RULES: Rule[] = [
  emptyBody,
  noEffect,
  splitOperator,
  wrongCondition,
  caretForPower,
  assignedToItself,
  misspeltHandler,
];

export function findSlips(file: CheckedFile): Finding[] {
  return file.nodes.slice(1).flatMap((node) =>
    RULES.flatMap((rule) => {
      const message = rule(node, file);
      return message ? { node, message } : [];
    }),
  );
}

/** if (a); { … } */
function emptyBody(node: ts.Node): string | undefined {
  const { parent } = node;
  if (!ts.isEmptyStatement(node)) return undefined;
  const isBeforeBlock = /^\s*\{/.test(
    node.getSourceFile().text.slice(node.end),
  );
  const isSlip = ts.isIfStatement(parent)
    ? !parent.elseStatement || parent.elseStatement === node
    : ts.isIterationStatement(parent, false) && isBeforeBlock;
  if (!isSlip) return undefined;
  return `This ; ends the ${parent.getFirstToken()?.getText()}, so the lines after it are no part of it. Take the ; out.`;
}

/** die.reset; and playing == false; */
function noEffect(node: ts.Node, file: CheckedFile): string | undefined {
  if (!ts.isExpressionStatement(node.parent)) return undefined;
  if (hasOperator(node, "==", "===")) {
    const operator = node.operatorToken.getText();
    return `${operator} only compares, so this line does nothing. To change ${shortText(node.left)}, write = in place of ${operator}.`;
  }
  if (hasOperator(node, "+", "-", "*", "/") && isVariable(node.left)) {
    const operator = node.operatorToken.getText();
    return `The answer to this sum is not kept. To change ${shortText(node.left)}, write ${operator}= in place of ${operator}.`;
  }
  if (!isVariable(node)) return undefined;
  const name = shortText(node);
  const mayBeMethod =
    ts.isPropertyAccessExpression(node) && isMethodName(node, file);
  if (isFunction(node, file) || mayBeMethod)
    return `This line does nothing. To call ${name}, write ${name}().`;
  return undefined;
}

/** lives ! = 0, which TypeScript reads as lives = 0. */
function splitOperator(node: ts.Node): string | undefined {
  if (!hasOperator(node, "=") || !ts.isNonNullExpression(node.left))
    return undefined;
  return `With a space in it, ! = changes ${shortText(node.left.expression)}. To compare, write != with no space.`;
}

/** if (v = 0), if (a => 5), if (0 < x < 9), if (roll === 7 || 11) and if (isOver) */
function wrongCondition(node: ts.Node, file: CheckedFile): string | undefined {
  if (!isCondition(node)) return undefined;
  if (hasOperator(node, "=") && !ts.isCallExpression(node.right))
    return `One = changes ${shortText(node.left)}. To compare, write === in place of =.`;
  if (ts.isArrowFunction(node))
    return "=> makes a function. For “at least”, write >= in place of =>.";

  const ordering = ["<", "<=", ">", ">="];
  if (hasOperator(node, ...ordering) && hasOperator(node.left, ...ordering)) {
    const second = `${shortText(node.left.right)} ${node.operatorToken.getText()} ${shortText(node.right)}`;
    return `Compare two things at a time: ${shortText(node.left)} && ${second}.`;
  }
  if (
    hasOperator(node, "||") &&
    hasOperator(node.left, "==", "===") &&
    ts.isLiteralExpression(node.right)
  ) {
    const value = shortText(node.right);
    return `${value} alone is no test. Write ${shortText(node.left.left)} === ${value}.`;
  }
  const declaration = file.checker.getSymbolAtLocation(node)?.valueDeclaration;
  const isOwnFunction =
    declaration &&
    ts.isFunctionLike(declaration) &&
    !ts.isAccessor(declaration) &&
    !declaration.getSourceFile().isDeclarationFile;
  if (isOwnFunction && file.hasTypes)
    return `${shortText(node)} is a function, and is not called here. It needs ( ) after it.`;
  return undefined;
}

/** dx ^ 2 */
function caretForPower(node: ts.Node): string | undefined {
  if (!hasOperator(node, "^") || !/^2\b/.test(node.right.getText()))
    return undefined;
  return "^ is not a power in JavaScript. Write ** in place of ^.";
}

/** x = x, in a constructor. */
function assignedToItself(node: ts.Node): string | undefined {
  if (!hasOperator(node, "=") || !ts.isIdentifier(node.left)) return undefined;
  const name = node.left.text;
  if (name !== node.right.getText() || !ts.findAncestor(node, ts.isClassLike))
    return undefined;
  return `This gives ${name} the value that it has. Write this.${name} = ${name}.`;
}

/** function Setup(), which nothing calls. */
function misspeltHandler(node: ts.Node, file: CheckedFile): string | undefined {
  const { parent } = node;
  if (!ts.isIdentifier(node) || !ts.isFunctionDeclaration(parent))
    return undefined;
  if (!file.isGlobalMode || !ts.isSourceFile(parent.parent)) return undefined;
  const name = node.text;
  const meant = !HANDLERS.includes(name) && nearest(name, HANDLERS);
  if (!meant) return undefined;
  const isUsed = file.game.some(({ nodes }) =>
    nodes.some((it) => it !== node && ts.isIdentifier(it) && it.text === name),
  );
  return isUsed
    ? undefined
    : `p5 will never call ${name}. Write ${meant} in place of ${name}.`;
}

/** The test of an if or a while, or a part of it. */
function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent))
    return parent.expression === node;
  const isPart =
    hasOperator(parent, "&&", "||") ||
    (ts.isPrefixUnaryExpression(parent) &&
      parent.operator === ts.SyntaxKind.ExclamationToken);
  return isPart && isCondition(parent);
}

function isVariable(node: ts.Node): boolean {
  return ts.isIdentifier(node) || ts.isPropertyAccessExpression(node);
}

function isFunction(node: ts.Node, file: CheckedFile): boolean {
  return file.typeOf(node).getCallSignatures().length > 0;
}

/** An untyped variable has no known methods, so go by those of every class. */
function isMethodName(
  node: ts.PropertyAccessExpression,
  file: CheckedFile,
): boolean {
  return file.game.some(({ nodes }) =>
    nodes.some(
      (it) =>
        ts.isMethodDeclaration(it) && it.name.getText() === node.name.text,
    ),
  );
}
