// p5's names, for the editor's completion and spelling, from @types/p5.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const CLASSES = [
  "math/p5.Vector",
  "color/p5.Color",
  "image/p5.Image",
  "core/p5.Graphics",
  "core/p5.Element",
];

function typesOf(path: string): string {
  const file = createRequire(import.meta.url).resolve(`@types/p5/${path}.d.ts`);
  return readFileSync(file, "utf8").replace(/\/\*[^]*?\*\//g, "");
}

export function p5Words(): { names: Record<string, string>; fields: string[] } {
  const names: Record<string, string> = {};
  const declaration =
    /^\s*(?:function (\w+)\(([^]*?)\): |(?:let|const) (\w+))/gm;
  for (const [, name, list, variable] of typesOf("global").matchAll(
    declaration,
  )) {
    if (variable) names[variable] = "";
    else names[name] ??= `(${list.match(/\w+\??(?=:)/g)?.join(", ") ?? ""})`;
  }
  const members = CLASSES.flatMap((path) => [
    ...typesOf(`src/${path}`).matchAll(/^\s*(?:static )?(\w+)[(:]/gm),
  ]);
  return { names, fields: [...new Set(members.map(([, name]) => name))] };
}
