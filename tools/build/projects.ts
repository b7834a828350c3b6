// Makes the projects that "sketch-arcade new" writes, from our real sources.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import type { Files, Projects } from "../cli/projects.ts";
import { emptyFunctions, EXERCISES, type Exercise } from "./exercise.ts";
import { sketchName } from "./functions.ts";
import { parseFile, shortPath, withImports } from "./imports.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function makeProjects(): Projects {
  const projects: Projects = {};
  for (const game of readdirSync(join(ROOT, "sketches"))) {
    const path = sketchPathOf(game);
    // A project's main.ts hands p5 a function, so the sketch must export one.
    const sketch = existsSync(path) && sketchName(parseFile(path));
    if (!sketch) continue;
    const exercise = EXERCISES[game];
    projects[game] = {
      whole: projectFiles(game, sketch),
      exercise: exercise && projectFiles(game, sketch, exercise),
    };
  }
  return projects;
}

function projectFiles(
  game: string,
  sketch: string,
  exercise?: Exercise,
): Files {
  const files: Files = {};
  const sources = withImports(sketchPathOf(game));
  for (const [fullPath, source] of sources) {
    const path = shortPath(ROOT, fullPath);
    files[path] = emptyFunctions(source, path, exercise?.functions[path] ?? []);
    const test = `tests/lib/${basename(path, ".ts")}.test.ts`;
    if (path.startsWith("lib/") && existsSync(join(ROOT, test)))
      files[test] = ours(test);
  }

  const fillings: Record<string, string> = {
    game,
    sketch,
    rules: `lib/${game}.ts` in files ? `lib/${game}.ts` : "lib/",
    licence: ours("LICENSE").trim(),
    ...(exercise && exerciseLists(exercise)),
  };
  /** Fills the blanks of a template, but for the name, which the user gives. */
  function fill(template: string): string {
    const text = ours(`tools/build/templates/${template}.txt`);
    return text.replace(
      /\{\{(\w+)\}\}/g,
      (blank, word: string) => fillings[word] ?? blank,
    );
  }
  fillings.task = fill(exercise ? "task-exercise.md" : "task-change.md").trim();

  return {
    ...files,
    "README.md": fill("README.md"),
    "index.html": fill("index.html"),
    "sketches/main.ts": fill("main.ts"),
    "tsconfig.json": fill("tsconfig.json"),
    "package.json": packageJson(exercise !== undefined),
  };
}

function sketchPathOf(game: string): string {
  return join(ROOT, "sketches", game, "sketch.ts");
}

function ours(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

function exerciseLists({
  functions,
  checks,
}: Exercise): Record<string, string> {
  const steps = Object.entries(functions).flatMap(([path, names]) =>
    names.map((name) => `\`${name}\`, in \`${path}\``),
  );
  return {
    functions: steps.map((step, index) => `${index + 1}. ${step}`).join("\n"),
    checks: checks.map((check) => `- ${check}`).join("\n"),
  };
}

function packageJson(isExercise: boolean): string {
  const versions: Record<string, string> = manifest.devDependencies;
  const pinned = (...names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, versions[name]]));
  const contents = {
    name: "{{packageName}}",
    private: true,
    type: "module",
    engines: manifest.engines,
    scripts: {
      start: "vite --open",
      // An exercise stops at its first failure, which is the next thing to do.
      test: `tsc && vitest run${isExercise ? " --bail=1" : ""}`,
      build: "vite build --base=./",
    },
    dependencies: pinned("p5"),
    devDependencies: pinned("@types/p5", "typescript", "vite", "vitest"),
  };
  return `${JSON.stringify(contents, null, 2)}\n`;
}
