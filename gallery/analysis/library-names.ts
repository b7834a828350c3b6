// The compiler is not given a game's libraries, so it takes their names for slips.
import { ofKind, textOf, type Asset } from "./assets.ts";
import type { Code, Problem } from "./files.ts";

/** A name that is declared, or is given a value as a field. */
const DEFINED =
  /(?:\.|\b(?:function|class|var|let|const)\s+)([\w$]{3,})\s*(?:=(?!=)|\(|\{)|["'](\w{3,})["']/g;

const known = new WeakMap<Asset, Set<string>>();

export function isAboutLibrary(
  { path, span }: Problem,
  { files, assets }: Code,
): boolean {
  const name = span && files[path].slice(span.from, span.to);
  return (
    !!name &&
    ofKind("library", assets).some(([, asset]) => namesIn(asset).has(name))
  );
}

function namesIn(library: Asset): Set<string> {
  const names =
    known.get(library) ??
    new Set(
      [...textOf(library.data ?? "").matchAll(DEFINED)].map(
        ([, name, quoted]) => name ?? quoted,
      ),
    );
  known.set(library, names);
  return names;
}
