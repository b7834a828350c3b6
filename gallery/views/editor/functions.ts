import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";

const PATIENCE_MS = 200;

/** Each function, as a reader would look for it: "restart", "setup" or "Die.roll". */
export function functionsIn(
  state: EditorState,
): { name: string; line: number }[] {
  const textOf = (node: SyntaxNode | null | undefined): string =>
    node ? state.sliceDoc(node.from, node.to) : "";

  function nameOf(node: SyntaxNode): string {
    const { parent } = node;
    if (node.name === "FunctionDeclaration")
      return textOf(node.getChild("VariableDefinition"));
    if (node.name === "MethodDeclaration") {
      const owner = textOf(parent?.parent?.getChild("VariableDefinition"));
      const method = textOf(node.getChild("PropertyDefinition"));
      return method === "constructor" ? `new ${owner}` : `${owner}.${method}`;
    }
    if (node.name !== "ArrowFunction" && node.name !== "FunctionExpression")
      return "";
    if (parent?.name === "VariableDeclaration")
      return textOf(parent.getChild("VariableDefinition"));
    if (parent?.name !== "AssignmentExpression") return "";
    return textOf(parent.firstChild?.getChild("PropertyName"));
  }

  const found: { name: string; line: number }[] = [];
  const tree =
    ensureSyntaxTree(state, state.doc.length, PATIENCE_MS) ?? syntaxTree(state);
  tree.iterate({
    enter({ node }): void {
      const name = nameOf(node);
      if (name) found.push({ name, line: state.doc.lineAt(node.from).number });
    },
  });
  return found;
}
