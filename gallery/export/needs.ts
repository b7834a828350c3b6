// Which pieces the sketch needs, and which of them must come before which.
import { CodeError } from "../analysis/files.ts";
import type { Piece } from "./pieces.ts";

/** These pieces and all that they lead to, in the order of all. */
export function neededBy(starts: Piece[], all: Piece[]): Piece[] {
  const needed = new Set(starts);
  for (const user of needed) {
    for (const name of user.mentions) {
      const homes = all.filter(({ declares }) => declares.includes(name));
      const inOwnFile = homes.filter(({ path }) => path === user.path);
      for (const home of inOwnFile.length > 0 ? inOwnFile : homes)
        needed.add(home);
    }
  }
  return all.filter((piece) => needed.has(piece));
}

/**
 * Moves the sketch's file from last to first. A statement of it that needs
 * another file as it loads stays last, and so do the statements after that one.
 */
export function sketchFirst(pieces: Piece[], sketchPath: string): Piece[] {
  const first: Piece[] = [];
  let mustWait = false;
  for (const piece of pieces.filter(({ path }) => path === sketchPath)) {
    if (!piece.isFunction) {
      mustWait ||= neededBy([piece], pieces).some(
        ({ path }) => path !== sketchPath,
      );
    }
    if (piece.isFunction || !mustWait) first.push(piece);
  }
  return [...first, ...pieces.filter((piece) => !first.includes(piece))];
}

export function checkNamesDiffer(pieces: Piece[]): void {
  const homes = new Map<string, string>();
  for (const { path, line, declares } of pieces) {
    for (const name of declares) {
      const home = homes.get(name) ?? path;
      if (home !== path) {
        throw new CodeError(
          `${home} and ${path} both declare ${name}. Rename one.`,
          { path, line },
        );
      }
      homes.set(name, path);
    }
  }
}
