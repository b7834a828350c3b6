import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { copyProject, lendPackages, mustRun } from "./project";

/**
 * Builds a gallery in an empty folder, with more files in sketches/, given as
 * text by path. Returns its address.
 */
export function buildGalleryWith(folder, files) {
  copyProject(folder);
  lendPackages(folder);
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, "sketches", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  mustRun(folder, "npx vite build --config tools/vite.config.ts");
  return pathToFileURL(join(folder, "dist/index.html")).href;
}
