import { basename, dirname, resolve } from "node:path";
import { codeToHtml, createCssVariablesTheme } from "shiki";
import type ts from "typescript";
import type { Plugin } from "vite";
import { javascriptCopy } from "../../gallery/compile/copy/javascript-copy.ts";
import type { Source, SourceFile } from "../../gallery/game.ts";
import { namedFunctions } from "./functions.ts";
import {
  directImports,
  parseFile,
  shortPath,
  textsOf,
  withImports,
} from "./imports.ts";

const THEME = createCssVariablesTheme();

/** Every game may use these, so they come after a game's own rules. */
const SHARED = ["clock.ts", "random.ts"];

/** Answers an import of "sketch.ts?source" with that game's Source. */
export function sourcePlugin(): Plugin {
  return {
    name: "sketch-arcade:source",
    enforce: "pre",
    async load(id) {
      const [path, query] = id.split("?");
      if (!new URLSearchParams(query).has("source")) return undefined;
      for (const needed of withImports(path).keys()) this.addWatchFile(needed);
      return `export default ${JSON.stringify(await sourceOf(path))};`;
    },
  };
}

async function sourceOf(sketchPath: string): Promise<Source> {
  const root = resolve(sketchPath, "../../..");
  const sketch = parseFile(sketchPath);
  const isShared = (path: string): number =>
    Number(SHARED.includes(basename(path)));
  const rules = [...new Set(directImports(sketch))]
    .filter((path) => dirname(path) === resolve(root, "lib"))
    .sort((a, b) => isShared(a) - isShared(b));
  const files = await Promise.all(
    [sketch, ...rules.map(parseFile)].map((file) => highlight(root, file)),
  );

  try {
    const javascript = javascriptCopy(
      textsOf(root, sketchPath),
      shortPath(root, sketchPath),
    );
    return { files, copy: { javascript } };
  } catch (error) {
    const problem = `This game cannot be made into one script. ${(error as Error).message}`;
    return { files, copy: { problem } };
  }
}

async function highlight(
  root: string,
  file: ts.SourceFile,
): Promise<SourceFile> {
  return {
    path: shortPath(root, file.fileName),
    html: await codeToHtml(file.text.trimEnd(), {
      lang: "ts",
      theme: THEME,
      tabindex: false,
    }),
    functions: namedFunctions(file).map(({ name, node }) => ({
      name,
      line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1,
    })),
  };
}
