import ts from "typescript";

export interface NamedFunction {
  /** As a reader would look for it: "restart", "setup" or "Die.roll". */
  name: string;
  node: ts.Node;
  body: ts.Node;
}

/** Every function, method and p5 handler in a file, in order. */
export function namedFunctions(file: ts.SourceFile): NamedFunction[] {
  const found: NamedFunction[] = [];
  function visit(node: ts.Node): void {
    if (ts.isFunctionDeclaration(node) && node.name && node.body) {
      found.push({ name: node.name.text, node, body: node.body });
    } else if (
      ts.isClassDeclaration(node.parent ?? node) &&
      ts.isFunctionLike(node) &&
      "body" in node &&
      node.body
    ) {
      const owner = (node.parent as ts.ClassDeclaration).name?.text;
      const name = node.name
        ? `${owner}.${node.name.getText()}`
        : `new ${owner}`;
      found.push({ name, node, body: node.body });
    } else if (
      ts.isBinaryExpression(node) &&
      ts.isPropertyAccessExpression(node.left) &&
      ts.isArrowFunction(node.right)
    ) {
      found.push({ name: node.left.name.text, node, body: node.right.body });
    }
    node.forEachChild(visit);
  }
  visit(file);
  return found;
}

/** The name of the function that a sketch.ts exports, which is what p5 is given. */
export function sketchName(file: ts.SourceFile): string | undefined {
  return file.statements
    .filter(ts.isFunctionDeclaration)
    .find((it) => ts.getCombinedModifierFlags(it) & ts.ModifierFlags.Export)
    ?.name?.text;
}
