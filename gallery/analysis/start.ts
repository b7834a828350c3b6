// How a sketch gets going: p5 finds its setup on the window, or is handed a function.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import {
  declaredBy,
  declaredNames,
  HANDLERS,
  isFunction,
  nameIn,
  statementsOf,
  type FunctionNode,
} from "./names.ts";
import type { ParsedFile } from "./parse.ts";

export type Start =
  | {
      mode: "global";
      /** The setup, draw and so on that it declares at its top. */
      handlers: string[];
    }
  | {
      mode: "instance";
      /** What the sketch's function calls its p5. */
      p: string;
      /** The code calls new p5 itself. Otherwise whoever runs it must. */
      callsP5: boolean;
      /** The function's name, if it has one at the top of the sketch. */
      name?: string;
      /** The name to import it by, which may be "default". */
      exportedAs?: string;
    }
  | { mode: "none" };

/** Something that could be handed to p5. */
interface Candidate {
  name?: string;
  exportedAs?: string;
  /** There is none if it is imported, or is made by a call. */
  code?: FunctionNode;
}

export interface FoundStart {
  start: Start;
  /** The sketch's function, if the code spells it out. */
  entry?: FunctionNode;
  /** That, and any function that it leaves the setting of p.setup to. */
  functions: FunctionNode[];
  /** The file that has its setup, or else its draw. */
  path?: string;
}

/** The scripts are the sketch's file and any that share its names. */
export function findStart(
  scripts: ParsedFile[],
  imported: ParsedFile[] = [],
): FoundStart {
  const top = scripts.flatMap(({ tree }) => tree.body);
  const homes = new Map<AnyNode, string>();
  for (const { path, tree } of [...imported, ...scripts])
    full(tree, (node) => homes.set(node, path));
  const nodes = [...homes.keys()];
  const functions = nodes.filter(isFunction);
  const declared = declaredBy(top);

  function instance(sketch: Candidate, callsP5 = false): FoundStart {
    const { name, exportedAs, code } = sketch;
    const own = functions.filter((it) => it === code || sets(it, ["setup"]));
    const main = [code, ...own].find((it) => sets(it, HANDLERS));
    const p = parameterOf(main ?? code) ?? "p";
    return {
      start: { mode: "instance", p, callsP5, name, exportedAs },
      entry: code,
      functions: own,
      path: main && homes.get(main),
    };
  }
  function global(home: AnyNode): FoundStart {
    const names = declared.map(({ name }) => name);
    const handlers = names.filter((name) => HANDLERS.includes(name));
    const path = homes.get(home);
    return { start: { mode: "global", handlers }, functions: [], path };
  }

  const exported = exportsOf(top);
  const named: Candidate[] = [...exported, ...declared];
  const [given] = nodes.flatMap(givenToP5);
  if (given) {
    const known = named.find(({ name }) => name && name === nameIn(given));
    return instance(isFunction(given) ? { code: given } : (known ?? {}), true);
  }

  // A helper may set a draw on its argument too, so the surest sign comes first.
  const sure = exported.find(({ code }) => sets(code, ["setup"]));
  if (sure) return instance(sure);
  const globals = ["setup", "draw"].flatMap((name) => [
    ...declared
      .filter((it) => it.name === name && !it.code?.params.length)
      .map(({ statement }) => statement)
      .reverse(),
    ...nodes.filter((node) => setsGlobal(node, name)),
  ]);
  if (globals.length > 0) return global(globals[0]);
  const likely =
    named.find(({ code }) => sets(code, ["setup"])) ??
    named.find(({ code }) => sets(code, HANDLERS));
  if (likely) return instance(likely);
  const handler = declared.find(({ name }) => /^(setup|draw)$/.test(name));
  if (handler) return global(handler.statement);
  const last = exported.find(({ code }) => code) ?? exported.at(0);
  return last ? instance(last) : { start: { mode: "none" }, functions: [] };
}

export function parameterOf(node?: FunctionNode): string | undefined {
  return node?.params[0] && nameIn(node.params[0]);
}

/** Whether a function sets one of these on its argument, as in p.draw = …. */
function sets(node: FunctionNode | undefined, handlers: string[]): boolean {
  const p = parameterOf(node);
  if (!node || !p) return false;
  return statementsOf(node).some((statement) => {
    if (statement.type !== "ExpressionStatement") return false;
    if (statement.expression.type !== "AssignmentExpression") return false;
    const { left } = statement.expression;
    return (
      left.type === "MemberExpression" &&
      nameIn(left.object) === p &&
      handlers.includes(nameIn(left) ?? "")
    );
  });
}

/** As in window.setup = …, or setup = …. */
function setsGlobal(node: AnyNode, name: string): boolean {
  if (node.type !== "AssignmentExpression" || nameIn(node.left) !== name)
    return false;
  return (
    node.left.type !== "MemberExpression" ||
    /^(window|globalThis)$/.test(nameIn(node.left.object) ?? "")
  );
}

function givenToP5(node: AnyNode): AnyNode[] {
  const isP5 = node.type === "NewExpression" && nameIn(node.callee) === "p5";
  return isP5 ? node.arguments.slice(0, 1) : [];
}

/** All that these statements export which may be a function, the default first. */
function exportsOf(statements: AnyNode[]): Candidate[] {
  const declared = declaredBy(statements);
  function candidate(exportedAs?: string, name?: string): Candidate[] {
    const { code, value } = declared.find((it) => it.name === name) ?? {};
    const isData = value && !code && value.type !== "CallExpression";
    return isData ? [] : [{ name, exportedAs, code }];
  }

  const all = statements.flatMap((node): Candidate[] => {
    if (node.type === "ExportDefaultDeclaration") {
      const value = node.declaration;
      const [name] = declaredNames(value);
      return isFunction(value)
        ? [{ name, exportedAs: "default", code: value }]
        : candidate("default", name);
    }
    if (node.type !== "ExportNamedDeclaration") return [];
    return [
      ...declaredBy([node]).flatMap(({ name }) => candidate(name, name)),
      ...node.specifiers.flatMap(({ exported, local }) =>
        candidate(nameIn(exported), nameIn(local)),
      ),
    ];
  });
  const isDefault = (it: Candidate): number => +(it.exportedAs === "default");
  return all.sort((a, b) => isDefault(b) - isDefault(a));
}
