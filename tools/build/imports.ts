import { readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import ts from "typescript";

export function parseFile(path: string): ts.SourceFile {
  // Line endings are made alike, in case git changed them on Windows.
  return parseText(path, readFileSync(path, "utf8").replaceAll("\r\n", "\n"));
}

export function parseText(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
}

/** The file that an import names, or undefined if it names a package. */
function importedPath(statement: ts.ImportDeclaration): string | undefined {
  const name = (statement.moduleSpecifier as ts.StringLiteral).text;
  if (!name.startsWith(".")) return undefined;
  const folder = dirname(statement.getSourceFile().fileName);
  return resolve(folder, `${name.replace(/\.[jt]s$/, "")}.ts`);
}

/** The files of ours that this one imports directly. */
function directImports(file: ts.SourceFile): string[] {
  return file.statements
    .filter(ts.isImportDeclaration)
    .flatMap((statement) => importedPath(statement) ?? []);
}

/** A file and all that it needs, by path. Each comes after those it imports. */
export function withImports(entry: string): Map<string, ts.SourceFile> {
  const files = new Map<string, ts.SourceFile>();
  const seen = new Set<string>();
  function visit(path: string): void {
    if (seen.has(path)) return;
    seen.add(path);
    const file = parseFile(path);
    directImports(file).forEach(visit);
    files.set(path, file);
  }
  visit(resolve(entry));
  return files;
}

/** A path from the project's root, with "/" on every system. */
export function shortPath(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, "/");
}
