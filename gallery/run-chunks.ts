// The page's script is in chunks, which lie in the page as text. This runs the
// first at once, and each of the others when it is first imported.
import { byId } from "./ui/by-id";
import { readLatePart } from "./ui/late-parts";

const modules = new Map<string, { exports: object }>();

/** A chunk comes after those that it requires, so they have arrived. */
function require(path: string): object {
  const name = nameOf(path);
  let module = modules.get(name);
  if (!module) {
    modules.set(name, (module = { exports: {} }));
    const run = new Function(
      "module",
      "exports",
      "require",
      "importChunk",
      byId(`${name}-part`).textContent,
    );
    run(module, module.exports, require, importChunk);
  }
  return module.exports;
}

async function importChunk(path: string): Promise<object> {
  await readLatePart(nameOf(path));
  return require(path);
}

function nameOf(path: string): string {
  return path.replace(/^\.\/|\.js$/g, "");
}

require("start");
