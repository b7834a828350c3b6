import { basename, dirname, resolve } from "node:path";
import { codeToHtml, createCssVariablesTheme } from "shiki";
import type ts from "typescript";
import { javascriptCopy } from "../../gallery/compile/copy/javascript-copy.ts";
import type { Code } from "../../gallery/compile/program.ts";
import type { Source, SourceFile } from "../../gallery/views/source.ts";
import { namedFunctions } from "./functions.ts";
import { directImports, parseFile, shortPath } from "./imports.ts";

const THEME = createCssVariablesTheme();

/** Every game may use these, so they come after a game's own rules. */
const SHARED = ["clock.ts", "random.ts"];

/** What the Source panel shows of a game, and its copy as JavaScript. */
export async function sourceOf(root: string, code: Code): Promise<Source> {
  const sketch = parseFile(resolve(root, code.sketchPath));
  const isShared = (path: string): number =>
    Number(SHARED.includes(basename(path)));
  const rules = [...new Set(directImports(sketch))]
    .filter((path) => dirname(path) === resolve(root, "lib"))
    .filter((path) => shortPath(root, path) in code.files)
    .sort((a, b) => isShared(a) - isShared(b));
  const files = await Promise.all(
    [sketch, ...rules.map(parseFile)].map((file) => highlight(root, file)),
  );

  try {
    const javascript = javascriptCopy(code.files, code.sketchPath);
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
