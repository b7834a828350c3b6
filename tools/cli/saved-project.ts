// The files that a saved sketch brings to a project.
import { readFileSync, statSync } from "node:fs";
import { bytesOf, kindOf, nameOf } from "../../gallery/analysis/assets.ts";
import { findStart } from "../../gallery/export/start.ts";
import {
  CodeError,
  withPlace,
  type Code,
} from "../../gallery/analysis/files.ts";
import { importPath } from "../../gallery/analysis/imports.ts";
import { isSketch } from "../../gallery/analysis/instance-mode.ts";
import {
  declaredBy,
  HANDLERS,
  isModule,
} from "../../gallery/analysis/names.ts";
import { parseFile } from "../../gallery/analysis/parse.ts";
import { tabsOf } from "../../gallery/analysis/script-order.ts";
import { LIMITS, Refusal } from "../../gallery/store/address/refusal.ts";
import { ASSET_PATH, MOST_FILE_BYTES } from "../../gallery/store/new-assets.ts";
import { readSavedSketch } from "../../gallery/store/saved-sketch.ts";
import { UserError } from "./user-error.ts";
import type { Contents } from "./write-folder.ts";

const MAIN = "sketches/main.js";
const LIBRARIES = "sketches/libraries.js";

export function filesOfSaved(file: string): Contents {
  try {
    const { code } = readSavedSketch(readText(file), `"${file}"`);
    checkPaths(code, file);
    const assets = assetFiles(code);
    return { ...assets, ...codeFiles(code, LIBRARIES in assets) };
  } catch (error) {
    if (error instanceof Refusal) throw new UserError(error.message);
    if (!(error instanceof CodeError)) throw error;
    throw new UserError(
      `Mend this in the page, and Save again. ${withPlace(error.place, error.message)}`,
    );
  }
}

function readText(file: string): string {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile())
    throw new UserError(`There is no file called "${file}".`);
  if (found.size > MOST_FILE_BYTES)
    throw new UserError(
      `"${file}" is too large: the limit is ${LIMITS.assetMegabytes} MB of files.`,
    );
  return new TextDecoder().decode(readFileSync(file));
}

/** A file from someone else must not write outside the project, or over its settings. */
function checkPaths({ files }: Code, file: string): void {
  const odd = Object.keys(files).find(
    (path) =>
      !ASSET_PATH.test(path) ||
      !/^(sketches|lib)\//.test(path) ||
      path === MAIN ||
      path === LIBRARIES,
  );
  if (odd)
    throw new UserError(
      `"${file}" has a file that a project cannot hold: ${odd}`,
    );
}

function assetFiles({ assets = {} }: Code): Contents {
  const files: Contents = {};
  const libraries: string[] = [];
  for (const [path, { data }] of Object.entries(assets)) {
    if (data === undefined)
      throw new UserError(
        `The saved file lacks "${path}". Add it again in the page, and Save.`,
      );
    const isLibrary = kindOf(path) === "library";
    const place = isLibrary
      ? `sketches/libraries/${nameOf(path)}`
      : `public/${path}`;
    files[place] = bytesOf(data);
    if (isLibrary) libraries.push(place);
  }
  return libraries.length > 0
    ? { ...files, [LIBRARIES]: scriptRunner(libraries) }
    : files;
}

/** The code, and a main.js that starts it as the gallery does. */
function codeFiles(code: Code, hasLibraries: boolean): Contents {
  const { sketchPath } = code;
  const files = { ...code.files };
  const first = hasLibraries ? 'import "./libraries.js";\n' : "";
  const sketch = parseFile(sketchPath, files[sketchPath]);
  const { body } = sketch.tree;

  if (!isModule(body)) {
    // A page runs scripts as they are, so any types come off.
    const paths = tabsOf(code).map(({ path, code }) => {
      delete files[path];
      const plain = path.replace(/\.ts$/, ".js");
      files[plain] = code;
      return plain;
    });
    const loose = declaredBy(body).find(({ code }) => code && isSketch(code));
    const isStarted = /\bnew p5\(/.test(paths.map((it) => files[it]).join());
    if (loose && !isStarted)
      files[sketchPath.replace(/\.ts$/, ".js")] += `\nnew p5(${loose.name});\n`;
    return { ...files, [MAIN]: first + scriptRunner(paths) };
  }

  const start = findStart(sketch);
  const from = JSON.stringify(importPath(MAIN, sketchPath));
  if (start.kind === "function") {
    const isDefault = body.some(
      ({ type }) => type === "ExportDefaultDeclaration",
    );
    const name = isDefault ? start.name : `{ ${start.name} }`;
    const main = `${first}import p5 from "p5";\nimport ${name} from ${from};\n\nnew p5(${start.name});\n`;
    return { ...files, [MAIN]: main };
  }
  const handlers = declaredBy(body)
    .map(({ name }) => name)
    .filter((it) => HANDLERS.includes(it));
  if (start.kind === "global")
    files[sketchPath] +=
      `\n// p5 looks for these on the window.\nObject.assign(window, { ${handlers.join(", ")} });\n`;
  return { ...files, [MAIN]: `${first}import ${from};\n` };
}

function scriptRunner(paths: string[]): string {
  const names = paths.map((_, index) => `script${index + 1}`);
  const imports = paths.map(
    (path, index) =>
      `import ${names[index]} from ${JSON.stringify(`${importPath(MAIN, path)}?raw`)};`,
  );
  return `${imports.join("\n")}

// These scripts share their names, as on any web page. They run in this order.
const script = document.createElement("script");
script.text = [${names.join(", ")}].join("\\n;");
document.head.append(script);
`;
}
