// Finds misspelt names. Types are not checked in the page, so this goes by words alone.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import { distance } from "fastest-levenshtein";
import type { Place } from "./files.ts";
import { isSketch } from "./instance-mode.ts";
import {
  declaredNames,
  HANDLERS,
  isFunction,
  isModule,
  nameIn,
} from "./names.ts";
import {
  lineOf,
  tabsOf,
  withImports,
  parseFile,
  type ParsedFile,
} from "./parse.ts";
import type { Code } from "./program.ts";

export interface Misspelling {
  place: Place;
  name: string;
  message: string;
}

/** The names that the game's own code does not declare. */
export interface Dictionary {
  p5: Set<string>;
  isGlobal(name: string): boolean;
  /** Whether something of the language's, the browser's or p5's has such a field. */
  isField(name: string): boolean;
}

interface Words {
  declared: Set<string>;
  fields: Set<string>;
  /** What this file calls its p5. */
  instances: Set<string>;
}

/** Throws a CodeError if the code does not parse. */
export function misspellings(
  { files, sketchPath }: Code,
  dictionary: Dictionary,
): Misspelling[] {
  const tabs = tabsOf(parseFile(sketchPath, files[sketchPath]), files);
  const parsed = withImports(
    files,
    tabs.map(({ path }) => path),
  );
  const words = new Map(parsed.map((file) => [file, wordsOf(file)]));
  const fields = new Set([...words.values()].flatMap((it) => [...it.fields]));
  const scripts = parsed.filter(({ tree }) => !isModule(tree.body));
  const isGlobalMode = scripts.some((file) =>
    file.tree.body
      .flatMap(declaredNames)
      .some((name) => HANDLERS.includes(name)),
  );

  return [...words].flatMap(([file, own]) => {
    const sharing = scripts.includes(file) ? scripts : [file];
    const declared = new Set(
      sharing.flatMap((it) => [...(words.get(it)?.declared ?? [])]),
    );
    if (isGlobalMode) dictionary.p5.forEach((name) => declared.add(name));
    return checkFile(file, { ...own, declared, fields }, dictionary);
  });
}

function checkFile(
  file: ParsedFile,
  words: Words,
  dictionary: Dictionary,
): Misspelling[] {
  const found: Misspelling[] = [];
  const [p = "p"] = words.instances;
  function report(node: AnyNode, name: string, message: string): void {
    found.push({
      place: { path: file.path, line: lineOf(node) },
      name,
      message,
    });
  }

  full(file.tree, (node) => {
    const name = nameIn(node);
    if (!name) return;
    if (node.type !== "MemberExpression") {
      if (words.declared.has(name) || dictionary.isGlobal(name)) return;
      if (dictionary.p5.has(name))
        return report(
          node,
          name,
          `${name} belongs to p5, so write ${p}.${name} here.`,
        );
      const near = nearest(name, words.declared);
      const advice = near
        ? `Did you mean ${near}?`
        : "Declare it with let, or import it.";
      return report(node, name, `Nothing is called ${name}. ${advice}`);
    }

    const isP5s =
      node.object.type === "Identifier" &&
      words.instances.has(node.object.name);
    if (dictionary.p5.has(name) || HANDLERS.includes(name)) return;
    const near = isP5s
      ? nearest(name, [...dictionary.p5, ...HANDLERS])
      : undefined;
    if (near && !dictionary.isField(name))
      return report(
        node.property,
        name,
        `p5 has no ${name}. Did you mean ${near}?`,
      );
    if (words.fields.has(name) || dictionary.isField(name)) return;
    const owner =
      nameIn(node.object) === "Math" ? Object.getOwnPropertyNames(Math) : [];
    const field = nearest(name, [
      ...owner,
      ...words.fields,
      "length",
      "push",
      "splice",
    ]);
    if (field)
      report(
        node.property,
        name,
        `Nothing here has a ${name}. Did you mean ${field}?`,
      );
  });
  return found;
}

function wordsOf({ tree }: ParsedFile): Words {
  const words: Words = {
    declared: new Set(["arguments", "p5"]),
    fields: new Set(),
    instances: new Set(),
  };
  const declare = (names: string[]): void =>
    names.forEach((name) => words.declared.add(name));
  const isScript = !isModule(tree.body);

  full(tree, (node) => {
    if (node.type.endsWith("Declaration")) declare(declaredNames(node));
    if (node.type === "ImportDeclaration")
      declare(node.specifiers.map(({ local }) => local.name));
    if (node.type === "CatchClause") declare(declaredNames(node.param));
    if (node.type.endsWith("Expression") && "id" in node)
      declare(declaredNames(node.id));
    if (isFunction(node)) {
      declare(node.params.flatMap(declaredNames));
      const [first] = declaredNames(node.params[0]);
      const drawsWithIt = first === "p" && !isScript;
      if (first && (isSketch(node) || drawsWithIt)) words.instances.add(first);
    }
    if ("key" in node) words.fields.add(nameIn(node.key) ?? "");
    if (node.type === "AssignmentExpression" && node.operator === "=") {
      // Outside a module, giving a new name a value declares it.
      if (node.left.type === "MemberExpression")
        words.fields.add(nameIn(node.left) ?? "");
      else if (isScript) declare(declaredNames(node.left));
    }
  });
  return words;
}

/** The real name that this is most like, if one is close enough to be a slip. */
export function nearest(
  name: string,
  names: Iterable<string>,
): string | undefined {
  let best: string | undefined;
  let least = name.length < 4 ? 2 : 3;
  const letters = [...name].sort().join();
  for (const other of names) {
    if (name.length < 3 && other.toLowerCase() !== name.toLowerCase()) continue;
    // Two letters the wrong way round are one slip, though they are two edits.
    const isShuffled = letters === [...other].sort().join();
    const edits =
      distance(name.toLowerCase(), other.toLowerCase()) -
      (isShuffled ? 1.5 : 0);
    if (edits < least && other !== name) [best, least] = [other, edits];
  }
  return best;
}
