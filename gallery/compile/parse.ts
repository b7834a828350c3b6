import {
  parse,
  type Comment,
  type Node,
  type Position,
  type Program,
} from "acorn";
import { transform } from "sucrase";
import { CodeError, findImport, type Files } from "./files.ts";
import { folderOf, walkImports } from "./imports.ts";
import { isModule } from "./names.ts";
import { inPlainWords } from "./syntax-errors.ts";
import { inOrderOfNeed } from "./tab-order.ts";

export interface ParsedFile {
  path: string;
  /** The file as JavaScript. Every line keeps its number. */
  code: string;
  tree: Program;
  comments: Comment[];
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
  try {
    const { code } = transform(text, {
      transforms: ["typescript"],
      disableESTransforms: true,
    });
    const comments: Comment[] = [];
    const tree = parse(code, {
      ecmaVersion: "latest",
      // As a script, because a tutorial's sketch may break a module's rules.
      allowImportExportEverywhere: true,
      locations: true,
      onComment: comments,
    });
    return { path, code, tree, comments };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: Position };
    const plain = inPlainWords(
      { message: message.replace(/ \(\d+:\d+\)$/, ""), line: loc?.line ?? 1 },
      Math.max(0, (loc?.column ?? 0) - 1), // sucrase counts from 1
      text,
    );
    throw new CodeError(plain.message, { path, line: plain.line });
  }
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

function importsOf({ path, tree }: ParsedFile, files: Files): string[] {
  return tree.body.flatMap((node) => {
    if (!("source" in node) || !node.source) return [];
    const name = String(node.source.value);
    if (name === "p5") return [];
    const imported = findImport(files, path, name);
    if (imported) return imported;
    throw new CodeError(
      `There is no file "${name}" to import. A sketch can import p5, and its own files.`,
      { path, line: lineOf(node) },
    );
  });
}

/**
 * Files with no import or export share their names, as the tabs of a Processing
 * sketch do. If the sketch is such a file, these are all of them in its folder,
 * in the order that they run. Otherwise it stands alone.
 */
export function tabsOf(sketch: ParsedFile, files: Files): ParsedFile[] {
  if (isModule(sketch.tree.body)) return [sketch];
  const others = Object.keys(files)
    .sort()
    .filter((path) => path !== sketch.path && /\.[jt]s$/.test(path))
    .filter((path) => folderOf(path) === folderOf(sketch.path))
    .map((path) => parseFile(path, files[path]))
    .filter(({ tree }) => !isModule(tree.body));
  return inOrderOfNeed([...others, sketch]);
}
