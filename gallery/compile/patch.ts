// The one pass over a file's text. It adds calls to the sandbox's Probe, which
// the patched code knows as $probe. No line is added, so none changes its number.
import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { noteHabits, type Habits } from "./habits.ts";
import { checkHandlers, isSketch } from "./instance-mode.ts";
import {
  declaredBy,
  isFunction,
  statementsOf,
  type Declared,
  type FunctionNode,
} from "./names.ts";
import { lineOf, type ParsedFile } from "./parse.ts";

const GUARD = "if(--$probe.fuel<0)$probe.refuel();";
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const ACTION =
  /^(?!Block|Empty)\w+Statement$|^VariableDeclaration$|^Export(Named|Default)/;

/** A file's code with a guard in each loop and function, and its lines marked. */
export function patch(file: ParsedFile, habits: Habits): string {
  const text = new MagicString(file.code);
  const path = JSON.stringify(file.path);

  // The walk comes to a node after all that is in it, so these nest rightly.
  function wrap(node: AnyNode, before: string, after = ""): void {
    text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  function markLine(node: AnyNode, ancestors: AnyNode[]): void {
    const parent = ancestors[ancestors.length - 2];
    const mark = ancestors.some(isFunction)
      ? `$line=${lineOf(node)};`
      : `$probe.reach(${path},${lineOf(node)});`;
    if (/^(Program|BlockStatement|SwitchCase)$/.test(parent.type)) {
      wrap(node, mark);
    } else if (
      parent.type === "IfStatement" ||
      (LOOP.test(parent.type) && "body" in parent && parent.body === node)
    ) {
      wrap(node, `{${mark}`, "}");
    }
  }

  function guardLoop(node: AnyNode, body: AnyNode): void {
    const place = `${path},${lineOf(node)},${node.loc?.end.line}`;
    wrap(body, `{if(--$probe.fuel<0)$probe.refuel(${place});`, "}");
  }

  /** Each function knows its line, so an error has one in every browser. */
  function guardFunction(node: FunctionNode): void {
    checkHandlers(node, file);
    const start = `let $line=${lineOf(node)};try{${GUARD}`;
    const end = `}catch($error){throw $probe.blame($error,${path},$line)}`;
    if (node.body.type === "BlockStatement") {
      const exposed = isSketch(node) ? exposeSketch(node) : "";
      text.appendLeft(node.body.start + 1, start + exposed);
      text.appendLeft(node.body.end - 1, end);
    } else {
      const arrow = file.code.lastIndexOf("=>", node.body.start - 1);
      text.appendLeft(arrow + 2, `{${start}return(`);
      text.appendLeft(node.end, `)${end}}`);
    }
  }

  /** Lets the sandbox read the sketch's variables, and wrap its display. */
  function exposeSketch(node: FunctionNode): string {
    const declared = declaredBy(statementsOf(node));
    const functions = declared.filter(({ code }) => code);
    for (const { isConstant, statement } of functions) {
      if (isConstant)
        text.update(statement.start, statement.start + "const".length, "let");
    }
    const swaps = functions.map(
      ({ name }) => `if(${name}===$old)${name}=$new;`,
    );
    return `${exposeVariables(declared)}$probe.swap=($old,$new)=>{${swaps.join("")}};`;
  }

  fullAncestor(file.tree, (visited, _, visitedAncestors) => {
    const [node, ancestors] = [visited, visitedAncestors] as [
      AnyNode,
      AnyNode[],
    ];
    noteHabits(habits, ancestors);
    if (isFunction(node)) guardFunction(node);
    if (LOOP.test(node.type) && "body" in node)
      guardLoop(node, node.body as AnyNode);
    if (ACTION.test(node.type)) markLine(node, ancestors);
  });
  return text.toString();
}

/** Code that hands the sandbox a way to read each of these variables. */
export function exposeVariables(declared: Declared[]): string {
  const readers = declared
    .filter(({ code }) => !code)
    .map(({ name }) => `["${name}",()=>${name}]`);
  return `$probe.variables.push(${readers.join()});`;
}
