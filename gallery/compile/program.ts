// Turns a game's files into the scripts that the sandbox runs.
import { transform } from "sucrase";
import { findImport, type Code, type Files } from "./files.ts";
import { noFeatures, type Features } from "./features.ts";
import { isArt } from "./imports.ts";
import { isSketch } from "./instance-mode.ts";
import { declaredBy, HANDLERS, isModule, isStrict } from "./names.ts";
import { assignedNames } from "./page-names.ts";
import { withImports, type ParsedFile } from "./parse.ts";
import { exposeVariables, patch, STRICT } from "./patch.ts";
import { tabsOf } from "./script-order.ts";

export interface Program {
  scripts: Record<string, Script>;
  sketchPath: string;
  cardPath?: string;
  features: Features;
}

/** The body of a function of ($probe, require, exports). */
export interface Script {
  body: string;
  /** The path of each file that it imports, by the name that it uses. */
  imports: Record<string, string | undefined>;
}

/** With traces, each line can report that it ran. Throws a CodeError. */
export function compile(code: Code, traces = false): Program {
  const { files, sketchPath, cardPath } = code;
  const features = noFeatures();
  const scripts: Record<string, Script> = {};
  const paths = cardPath ? [sketchPath, cardPath] : [sketchPath];
  let featuresSoFar = features;

  function patched(file: ParsedFile): string {
    // Going line by line passes over the art and the clock.
    const isRules = !isArt(code, file.path) && file.path !== "lib/clock.ts";
    const detail = isRules ? "locals" : "lines";
    return patch(file, featuresSoFar, traces ? detail : "none");
  }

  for (const file of withImports(files, paths)) {
    let body: string;
    if (file.path === sketchPath) {
      body = sketchBody(tabsOf(file, files), patched);
      featuresSoFar = noFeatures(); // what comes after is only the card's
    } else {
      body = patched(file);
    }
    scripts[file.path] = asScript(file, body, files);
  }
  return { scripts, sketchPath, cardPath, features };
}

/** The sketch's code, which ends by handing over what it declared. */
function sketchBody(
  tabs: ParsedFile[],
  patched: (file: ParsedFile) => string,
): string {
  const declared = declaredBy(tabs.flatMap(({ tree }) => tree.body));
  const handlers = declared
    .map(({ name }) => name)
    .filter((name) => HANDLERS.includes(name));
  const sketch = declared.find(({ code }) => code && isSketch(code));
  // Above an instance-mode sketch, a constant in capitals is no part of the game.
  const variables = declared.filter(
    ({ name, isConstant }) =>
      handlers.length > 0 || !isConstant || /[a-z]/.test(name),
  );
  const assigned = new Set(tabs.flatMap(assignedNames));
  for (const { name } of declared) assigned.delete(name);
  const strict = tabs.every(({ tree }) => isStrict(tree.body)) ? STRICT : "";
  return [
    strict +
      `$probe.isGlobalMode=${handlers.length > 0};` +
      exposeVariables(variables) +
      tabs.map(patched).join("\n;"),
    `$probe.handlers={${handlers.join()}};`,
    `$probe.assigned=${JSON.stringify([...assigned])};`,
    `$probe.sketch=${sketch?.name};`,
  ].join("\n;");
}

function asScript(file: ParsedFile, body: string, files: Files): Script {
  if (!isModule(file.tree.body)) return { body, imports: {} };
  const names = file.tree.body.flatMap((node) =>
    "source" in node && node.source ? String(node.source.value) : [],
  );
  return {
    body: transform(body, {
      transforms: ["imports"],
      disableESTransforms: true,
    }).code,
    imports: Object.fromEntries(
      names.map((name) => [name, findImport(files, file.path, name)]),
    ),
  };
}
