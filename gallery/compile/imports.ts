// Which files a game is made of. This reads no syntax, so broken code has files too.
import { findImport, type Files } from "./files.ts";
import type { Code } from "./program.ts";

const IMPORT = /\b(?:from|import)\s*["']([^"'\n]+)["']/g;

/** These paths, and then all that they lead to. */
export function reachedFrom(files: Files, paths: string[]): string[] {
  const reached = new Set(paths);
  for (const path of reached) {
    for (const [, name] of files[path].matchAll(IMPORT)) {
      const imported = findImport(files, path, name);
      if (imported) reached.add(imported);
    }
  }
  return [...reached];
}

/** These files, with any of the others that they import. */
export function withImported(files: Files, others: Files): Files {
  const all = { ...others, ...files };
  const paths = reachedFrom(all, Object.keys(files));
  return Object.fromEntries(paths.map((path) => [path, all[path]]));
}

export function folderOf(path: string): string {
  return path.replace(/[^/]*$/, "");
}

/** Art draws with a p5 that it is handed. The rules are in the sketch and in lib. */
export function isArt({ files, sketchPath }: Code, path: string): boolean {
  return path !== sketchPath && /from\s*["']p5["']/.test(files[path]);
}

/** What a reader sees of a game: the sketch, then its rules, then its art. */
export function filesToRead(code: Code, original: Files): string[] {
  const { files, sketchPath, cardPath } = code;
  const ofCard = cardPath ? reachedFrom(files, [cardPath]) : [];
  const own = Object.keys(files).filter(
    (path) =>
      files[path] !== original[path] ||
      (path.startsWith(folderOf(sketchPath)) && !ofCard.includes(path)),
  );
  const rules = `lib/${sketchPath.split("/")[1]}.ts`;
  const rank = (path: string): number => {
    if (path === sketchPath) return 0;
    if (path === rules) return 1;
    return isArt(code, path) ? 3 : 2;
  };
  return reachedFrom(files, [sketchPath, ...own])
    .filter((path) => path !== cardPath)
    .sort((a, b) => rank(a) - rank(b));
}

export function isSameCode({ files: a }: Code, { files: b }: Code): boolean {
  return (
    a === b || Object.keys({ ...a, ...b }).every((path) => a[path] === b[path])
  );
}
