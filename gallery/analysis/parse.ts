import type { AnyNode, Node } from "acorn";
import { CodeError, findImport, type Files } from "./files.ts";
import { walkImports } from "./imports.ts";
import { explainSyntaxError } from "./syntax/explain.ts";
import { tryToParse, type Parsed } from "./syntax/parser.ts";

export interface ParsedFile extends Parsed {
  path: string;
}

/** An edit changes one file, so the others need not be read again. */
const latest = new Map<string, { text: string; parsed: ParsedFile }>();

/** Strips a file's types, and reads what is left. Throws a CodeError. */
export function parseFile(path: string, text: string): ParsedFile {
  const known = latest.get(path);
  const parsed = known?.text === text ? known.parsed : parseAnew(path, text);
  latest.set(path, { text, parsed });
  return parsed;
}

function parseAnew(path: string, text: string): ParsedFile {
  const parsed = tryToParse(text, path.endsWith(".js"));
  if ("tree" in parsed) return { path, ...parsed };
  const { message, line, lesson } = explainSyntaxError(text, parsed);
  throw new CodeError(message, { path, line }, lesson);
}

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}

/** These files and all that they need to run. Each comes after those that it imports. */
export function withImports(files: Files, paths: string[]): ParsedFile[] {
  const parsed = (path: string): ParsedFile => parseFile(path, files[path]);
  return walkImports(paths, (path) => importsOf(parsed(path), files)).map(
    parsed,
  );
}

function importsOf({ path, tree, code }: ParsedFile, files: Files): string[] {
  return tree.body.flatMap((node) => {
    if (!("source" in node) || !node.source) return [];
    const name = String(node.source.value);
    if (name === "p5") return [];
    const imported = findImport(files, path, name);
    if (imported) return imported;
    if (isUnused(node, code)) return [];
    throw new CodeError(
      `There is no file "${name}" to import. A sketch can import p5, and its own files.`,
      { path, line: lineOf(node) },
    );
  });
}

/** Stripping types drops an import that nothing uses, and a .js file is let off too. */
function isUnused(node: AnyNode, code: string): boolean {
  if (node.type !== "ImportDeclaration") return false;
  const words = code.slice(node.end).split(/[^\w$]+/);
  const names = node.specifiers.map(({ local }) => local.name);
  return names.length > 0 && !names.some((name) => words.includes(name));
}
