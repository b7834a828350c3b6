// Chooses which of the compiler's messages to show, and puts them in plain words.
import ts from "typescript";
import { originOf, type CheckedFile } from "./checked-file";
import { explainArgumentCount, explainArguments } from "./calls";
import { nodeAt, shortText, type Finding } from "./syntax";
import { explainMismatch, explainTypeAsValue, kindOf } from "./type-words";
import { explainField, explainHiding, explainName } from "./unknown-names";

/** Gives the words, or nothing if the compiler's complaint is no mistake in a sketch. */
type Explain = (node: ts.Node, file: CheckedFile) => string | undefined;

/** By the compiler's numbers. Only these are shown in a file with no types. */
const IN_ANY_FILE: [number[], Explain][] = [
  [[2304, 2552, 2570, 2630, 2662, 2663, 18004], explainName],
  [[2554, 2555, 2575], explainArgumentCount],
  [[6133], explainHiding],
  [[2588], explainConstant],
  [
    [2448],
    (node) => `${node.getText()} is used before the line that declares it.`,
  ],
  [
    [2348],
    (node) =>
      `${shortText(node.getChildAt(0))} is a class, so write new before it.`,
  ],
  [
    [2305, 2459, 2724],
    (node) => `That file does not export ${node.getText()}.`,
  ],
];

const WITH_TYPES: [number[], Explain][] = [
  [[2322, 2345, 2739, 2740, 2741, 2820], explainMismatch],
  [[2693], explainTypeAsValue],
  [[2769], explainArguments],
  [[2339, 2353, 2551, 2561], explainField],
  [[2362, 2363], explainArithmetic],
  [[2365, 2367], explainOperator],
  [[2349], explainCall],
  [[2351], () => "Only a class takes new, so leave out new."],
  [[2355, 7030], explainReturn],
  // Unused things, and imports of files that hold only types.
  [[2307, 6138, 6192, 6196, 6198, 6199], () => undefined],
  // A sketch may use a name that the browser or p5 has too.
  [[2300, 2384, 2394, 2403, 2451], () => undefined],
];

export function findTypeErrors(file: CheckedFile): Finding[] {
  return [...fromCompiler(file), ...(file.hasTypes ? [] : unknownFields(file))];
}

/** In JavaScript, the compiler lets most objects have any field. */
function unknownFields(file: CheckedFile): Finding[] {
  return file.nodes
    .filter(ts.isPropertyAccessExpression)
    .flatMap(({ name }) => {
      const message = explainField(name, file);
      return message ? { node: name, message } : [];
    });
}

function fromCompiler(file: CheckedFile): Finding[] {
  const { service, tree, hasTypes } = file;
  const table = hasTypes ? [...IN_ANY_FILE, ...WITH_TYPES] : IN_ANY_FILE;
  return service
    .getSemanticDiagnostics(tree.fileName)
    .flatMap(({ code, start = 0, length = 0, messageText }) => {
      const node = nodeAt(tree, start, start + length);
      const [, explain] = table.find(([codes]) => codes.includes(code)) ?? [];
      const [ownWords] = ts
        .flattenDiagnosticMessageText(messageText, "\n")
        .split("\n");
      const message = explain ? explain(node, file) : hasTypes && ownWords;
      return message ? { node, message } : [];
    });
}

function explainConstant(node: ts.Node, file: CheckedFile): string | undefined {
  const symbol = file.checker.getSymbolAtLocation(node);
  const isOwn =
    symbol?.declarations?.length === 1 && originOf(symbol) === "game";
  return isOwn
    ? `${node.getText()} is a const, so it cannot change. Declare it with let.`
    : undefined;
}

function explainArithmetic(node: ts.Node, file: CheckedFile): string {
  return `${shortText(node)} is ${kindOf(file.typeOf(node), file)}, and this sum needs a number.`;
}

function explainOperator(node: ts.Node, file: CheckedFile): string | undefined {
  if (!ts.isBinaryExpression(node)) return undefined;
  const [left, right] = [node.left, node.right].map((side) =>
    kindOf(file.typeOf(side), file),
  );
  const operator = node.operatorToken.getText();
  return /^[=!]=/.test(operator)
    ? `These are never equal: ${shortText(node.left)} is ${left}, and the other side is ${right}.`
    : `${operator} cannot be used between ${left} and ${right}.`;
}

function explainCall(node: ts.Node, file: CheckedFile): string {
  return `${shortText(node)} is ${kindOf(file.typeOf(node), file)}, not a function, so it takes no ( ) after it.`;
}

/** A function that is still to write is not yet wrong. */
function explainReturn(node: ts.Node, file: CheckedFile): string | undefined {
  const owner = ts.findAncestor(node, ts.isFunctionLike);
  const body = owner && "body" in owner ? owner.body : undefined;
  if (!owner?.type || !body || !ts.isBlock(body)) return undefined;
  if (body.statements.length === 0) return undefined;
  const wanted = kindOf(file.checker.getTypeFromTypeNode(owner.type), file);
  return `${owner.name?.getText() ?? "This function"} must give back ${wanted}, but it can end with no return of a value.`;
}
