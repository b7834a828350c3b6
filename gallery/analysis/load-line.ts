// The code that loads an asset, written in the sketch's own way.
import { endingOf, kindOf, nameOf } from "./assets.ts";

const WAYS: Record<string, { call: string; noun: string; type: string }> = {
  picture: { call: "loadImage", noun: "Picture", type: "p5.Image" },
  sound: { call: "loadSound", noun: "Sound", type: "p5.SoundFile" },
  font: { call: "loadFont", noun: "Font", type: "p5.Font" },
  json: { call: "loadJSON", noun: "Data", type: "object" },
  data: { call: "loadStrings", noun: "Lines", type: "string[]" },
};
const USES: Record<string, (p: string, name: string) => string> = {
  picture: (p, name) => `${p}image(${name}, 0, 0);`,
  sound: (_, name) => `${name}.play();`,
  font: (p, name) => `${p}textFont(${name});`,
};

export interface Loading {
  /** It goes in preload. */
  line: string;
  /** A first thing to do with it. */
  use?: string;
  /** The sketch with that line, and its variable. There is none if it has no setup to go by. */
  sketch?: string;
}

/** A library needs no line. */
export function loadingOf(
  path: string,
  sketch: string,
  isTypeScript: boolean,
): Loading | undefined {
  const kind = kindOf(path) ?? "";
  const way = WAYS[endingOf(path) === "json" ? "json" : kind];
  if (!way) return undefined;
  const p = /^[ \t]*(\w+\.)setup\s*=/m.exec(sketch)?.[1] ?? "";
  const name = variableFor(path) + way.noun;
  const line = `${name} = ${p}${way.call}(${JSON.stringify(path)});`;
  const isDeclared = new RegExp(`\\b(let|var|const)\\s+${name}\\b`).test(
    sketch,
  );
  const declaration = isDeclared
    ? ""
    : `let ${name}${isTypeScript && p ? `: ${way.type}` : ""};`;
  return {
    line,
    use: USES[kind]?.(p, name),
    sketch: withLine(sketch, p, declaration, line),
  };
}

function variableFor(path: string): string {
  const words =
    nameOf(path)
      .replace(/\.\w+$/, "")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  const [first, ...rest] = /^\p{L}/u.test(words.join(""))
    ? words.slice(0, 3)
    : ["my", ...words.slice(0, 2)];
  return first + rest.map((it) => it[0].toUpperCase() + it.slice(1)).join("");
}

/** A sketch may have only one preload, so the line joins any that is there. */
function withLine(
  sketch: string,
  p: string,
  declaration: string,
  line: string,
): string | undefined {
  const find = (name: string): RegExpExecArray | null =>
    new RegExp(
      `^(?:[ \\t]*//.*\\n)*([ \\t]*)(?:(?:async )?function ${name}\\b|\\w+\\.${name}\\s*=)[^{]*\\{`,
      "m",
    ).exec(sketch);
  const preload = find("preload");
  const found = preload ?? find("setup");
  if (!found) return undefined;
  const [opening, indent] = found;
  const [before, after] = [
    sketch.slice(0, found.index),
    sketch.slice(found.index + opening.length),
  ];
  // It joins the variables above, if there are any.
  const above = declaration
    ? `${before.replace(/(^[ \t]*let .*;\n)\n$(?![^])/m, "$1")}${indent}${declaration}\n\n`
    : before;
  if (preload) return `${above}${opening}\n${indent}  ${line}${after}`;
  const [open, close] = p
    ? [`${p}preload = () => {`, "};"]
    : ["function preload() {", "}"];
  return `${above}${indent}${open}\n${indent}  ${line}\n${indent}${close}\n\n${opening}${after}`;
}

/** The code, with the new path wherever the old one stands alone in quotes. */
export function withNewPath(code: string, old: string, path: string): string {
  for (const mark of ['"', "'", "`"]) {
    const quoted = mark + path.replaceAll(mark, `\\${mark}`) + mark;
    for (const start of ["", "./", "/"])
      code = code.split(mark + start + old + mark).join(quoted);
  }
  return code;
}
