// What a script needs at the moment that it loads, and not only later.
import type { AnyNode } from "acorn";
import { recursive } from "acorn-walk";
import { declaredNames, isFunction, nameIn } from "./names.ts";

/** The names that are used as a file loads, by it and by those of these statements that it calls. */
export function namesUsedBy(file: AnyNode, statements: AnyNode[]): Set<string> {
  const names = new Set<string>();
  const toRun = new Set([file]);
  const called = new Set<string | undefined>();
  const members: Extract<AnyNode, { type: "MethodDefinition" }>[] = [];

  function noteCall(callee: AnyNode): void {
    called.add(nameIn(callee));
    const target = statements.find((it) =>
      declaredNames(it).includes(nameIn(callee) ?? ""),
    );
    if (target?.type === "FunctionDeclaration") toRun.add(target.body);
    if (target?.type === "VariableDeclaration") {
      const { init } = target.declarations[0];
      if (isFunction(init)) toRun.add(init.body);
    }
    if (target?.type === "ClassDeclaration") noteClass(target);
    for (const { key, kind, value } of members)
      if (kind === "constructor" || called.has(nameIn(key)))
        toRun.add(value.body);
  }

  function noteClass(
    node: Extract<AnyNode, { type: "ClassDeclaration" }>,
  ): void {
    for (const member of node.body.body) {
      if (member.type === "MethodDefinition") members.push(member);
      if (member.type === "PropertyDefinition" && member.value)
        toRun.add(member.value);
    }
    if (node.superClass && !called.has(nameIn(node.superClass)))
      noteCall(node.superClass);
  }

  for (const code of toRun) {
    recursive(code, undefined, {
      Function() {},
      PropertyDefinition() {},
      Identifier: ({ name }) => void names.add(name),
      CallExpression: visitCall,
      NewExpression: visitCall,
    });
  }
  return names;

  function visitCall(
    call: { callee: AnyNode; arguments: AnyNode[] },
    state: undefined,
    visit: (node: AnyNode, state: undefined) => void,
  ): void {
    noteCall(call.callee);
    for (const part of [call.callee, ...call.arguments]) visit(part, state);
  }
}
