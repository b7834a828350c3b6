import {
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../gallery/store/user-error.ts";

/** Text or bytes, by path. */
export type Contents = Record<string, string | Uint8Array>;

/** Writes every file into a new or empty folder, or else leaves nothing. */
export function writeFolder(name: string, files: Contents): void {
  // With a listener, Ctrl+C waits for the writing, which takes a moment.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => process.exit());
  }

  const folder = join(currentFolder(), name);
  const made: string[] = [];
  try {
    checkIsFree(folder, name);
    for (const [path, text] of Object.entries(files)) {
      const target = join(folder, path);
      const newFolder = mkdirSync(dirname(target), { recursive: true });
      if (newFolder) made.push(newFolder);
      made.push(target);
      writeFileSync(target, text);
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    if (error instanceof UserError) throw error;
    throw new UserError(
      `"${name}" could not be written: ${(error as Error).message}`,
    );
  }
}

function currentFolder(): string {
  try {
    return process.cwd();
  } catch {
    throw new UserError(
      "The current folder no longer exists. Go to another with cd.",
    );
  }
}

function checkIsFree(folder: string, name: string): void {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isDirectory()) {
    throw new UserError(
      `"${name}" already exists, and is a file. Choose another name.`,
    );
  }
  if (readdirSync(folder).length > 0) {
    throw new UserError(
      `The folder "${name}" is not empty. Choose another name.`,
    );
  }
}
