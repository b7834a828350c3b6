// Names that a script shares with the page around it.
import type { AnyNode, VariableDeclarator } from "acorn";
import { simple } from "acorn-walk";
import { isModule, nameIn } from "./names.ts";
import type { ParsedFile } from "./parse.ts";

const SET_BY_P5 =
  /^(frameCount|deltaTime|width|height|key(Code|IsPressed)?|p?mouse[XY]|mouse(IsPressed|Button))$/;
const NAVIGATION =
  /^((?:window\.|document\.)?location)(?:\.(?:href|reload|assign|replace))?$/;

/** In a page, "var frameCount" makes no new variable: p5 goes on setting it. */
export function varsSetByP5({ tree }: ParsedFile): VariableDeclarator[] {
  if (isModule(tree.body)) return [];
  return tree.body
    .flatMap((node) =>
      node.type === "VariableDeclaration" && node.kind === "var"
        ? node.declarations
        : [],
    )
    .filter(({ id }) => SET_BY_P5.test(nameIn(id) ?? ""));
}

/** The names before each "=". One that was never declared lands on the window. */
export function assignedNames({ tree }: ParsedFile): string[] {
  const names: string[] = [];
  simple(tree, {
    AssignmentExpression({ left }) {
      if (left.type === "Identifier") names.push(left.name);
    },
  });
  return names;
}

/** The location that this node would send elsewhere, as it is written. */
export function locationIn(node: AnyNode, code: string): string | undefined {
  let target: AnyNode | undefined;
  if (node.type === "AssignmentExpression") target = node.left;
  if (node.type === "CallExpression") target = node.callee;
  return target && NAVIGATION.exec(code.slice(target.start, target.end))?.[1];
}
