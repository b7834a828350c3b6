// Reads the folders of sketches/, as text.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import {
  CodeError,
  findImport,
  type Files,
} from "../../gallery/compile/files.ts";
import type { Code } from "../../gallery/compile/program.ts";
import type { Exhibit } from "../../gallery/exhibit.ts";
import { cleanName } from "../../gallery/recording/address/typed.ts";
import { readCard } from "./card-facts.ts";

/** Every game, in order, and a message for each folder that has something wrong. */
export function readExhibits(root: string): {
  exhibits: Exhibit[];
  problems: string[];
} {
  const files = readFiles(root);
  const exhibits: Exhibit[] = [];
  const problems: string[] = [];

  for (const folder of foldersWithSketches(root)) {
    if (folder === "starter") continue;
    try {
      const code = codeOf(folder, files);
      const { card, unknownFields } = readCard(folder, code);
      exhibits.push({ name: cleanName(folder), card, code });
      for (const field of unknownFields)
        problems.push(
          `The card of sketches/${folder} has "${field}", which a card cannot have. See sketches/types.ts.`,
        );
    } catch (error) {
      const where =
        error instanceof CodeError
          ? `${error.place.path}, line ${error.place.line}: `
          : "";
      problems.push(
        `sketches/${folder} could not be loaded. ${where}${(error as Error).message}`,
      );
    }
  }

  const place = ({ card }: Exhibit): number => card.order ?? Number.MAX_VALUE;
  exhibits.sort((a, b) => place(a) - place(b) || (a.name < b.name ? -1 : 1));
  return { exhibits, problems };
}

export function foldersWithSketches(root: string): string[] {
  return readdirSync(join(root, "sketches")).filter((folder) =>
    ["sketch.ts", "sketch.js"].some((name) =>
      existsSync(join(root, "sketches", folder, name)),
    ),
  );
}

/** All the code in sketches/ and lib/. */
export function readFiles(root: string): Files {
  const files: Files = {};
  for (const top of ["sketches", "lib"]) {
    const names = readdirSync(join(root, top), {
      recursive: true,
      encoding: "utf8",
    });
    for (const name of names.filter((it) => /\.[jt]s$/.test(it)).sort()) {
      const text = new TextDecoder().decode(
        readFileSync(join(root, top, name)),
      );
      files[`${top}/${name.replaceAll("\\", "/")}`] = text.replace(
        /\r\n?/g,
        "\n",
      );
    }
  }
  return files;
}

/** A folder's own files, and all that they import, types included. */
export function codeOf(folder: string, all: Files): Code {
  const home = `sketches/${folder}/`;
  const paths = new Set(
    Object.keys(all).filter((path) => path.startsWith(home)),
  );
  for (const path of paths) {
    for (const { fileName } of ts.preProcessFile(all[path]).importedFiles) {
      const imported = findImport(all, path, fileName);
      if (imported) paths.add(imported);
    }
  }
  const find = (stem: string): string | undefined =>
    findImport(all, home, `./${stem}`);
  return {
    files: Object.fromEntries([...paths].map((path) => [path, all[path]])),
    sketchPath: find("sketch") ?? "",
    cardPath: find("card"),
  };
}
